// The toolbar popup. It also works when opened in a tab.

import { watchStatus } from "../lib/core.js";
import { byId } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { act } from "../lib/notify.js";
import { outcomeView } from "../lib/outcome.js";
import { mountSaveTab } from "../tidy/save.js";
import { savedView } from "../tidy/saved.js";
import { startControls } from "./controls.js";
import { drawHome } from "./home.js";
import { mountReview } from "./review.js";
import { mountSettings } from "./settings.js";
import { startTabs } from "./tabs.js";

/** @import { Status } from "../../pkg/reshelve.js" */

/** Reading a large tree blocks the thread that the browser shows the popup with, so that waits this long. */
const SHOWN_WITHIN_MS = 250;

const selectTab = startTabs({ home: mountSaveTab, review: mountReview, settings: mountSettings });
const drawOutcome = outcomeView(byId("outcome"));
const refresh = () => act({ type: "refresh" });
/** @type {string | null} */
let lastEnding = null;

watchStatus((status) => {
  byId("queued").hidden = status.queued === 0;
  byId("queued").textContent = count(status.queued);
  // Home tells of a waiting plan, with the buttons for it.
  drawOutcome(status.state === "planned" && status.notice?.job === "plan" ? { ...status, notice: null } : status);
  drawHome(status);

  const ending = tabToEndOn(status);
  if (ending && ending !== lastEnding) selectTab(ending);
  lastEnding = ending;
});
watchStatus(savedView(byId("saved")));
// This sets `data-state`, which promises that all else is drawn, so it watches last.
startControls();
act({ type: "status" });
setTimeout(() => {
  addEventListener("focus", refresh);
  refresh();
}, SHOWN_WITHIN_MS);

/**
 * A run ends on its results, also if it ended while the popup was closed.
 * @param {Status} status
 */
function tabToEndOn({ state, notice, counts }) {
  if (state === "planned") return "home";
  const ended = state === "idle" && (notice?.job === "run" || notice?.job === "apply");
  return ended && counts && counts.auto + counts.review > 0 ? "review" : null;
}
