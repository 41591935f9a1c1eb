// The toolbar popup. It also works when opened in a tab.

import { watchStatus } from "../lib/core.js";
import { byId } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { act } from "../lib/notify.js";
import { outcomeView } from "../lib/outcome.js";
import { startControls } from "./controls.js";
import { drawHome } from "./home.js";
import { mountReview } from "./review.js";
import { mountSettings } from "./settings.js";
import { startTabs } from "./tabs.js";

const selectTab = startTabs({ home: () => () => {}, review: mountReview, settings: mountSettings });
const drawOutcome = outcomeView(byId("outcome"));
const refresh = () => act({ type: "refresh" });
let hadResults = false;

watchStatus((status) => {
  byId("queued").hidden = status.queued === 0;
  byId("queued").textContent = count(status.queued);
  drawOutcome(status);
  drawHome(status);

  // A run ends on its results, also if it ended while the popup was closed.
  const { state, notice, counts } = status;
  const ended = state === "idle" && (notice?.job === "run" || notice?.job === "apply");
  const hasResults = ended && counts !== null && counts.auto + counts.review > 0;
  if (hasResults && !hadResults) selectTab("review");
  hadResults = hasResults;
});
// This sets `data-state`, which promises that all else is drawn, so it watches last.
startControls();
addEventListener("focus", refresh);
refresh();
