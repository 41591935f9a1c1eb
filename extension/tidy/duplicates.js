// The Duplicates route: copies, same-named folders and empty folders, shown for a decision.

import { ask, liveView, watchStatus } from "../lib/core.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { act, attempt } from "../lib/notify.js";
import { emptyState, longList, pageHeader } from "../lib/parts.js";
import { Findings } from "./findings.js";
import { countsText } from "./offer.js";
import { Selection } from "./selection.js";

/** @import { Choice, Duplicate, DuplicateGroup, DuplicatesView, State } from "../../pkg/reshelve.js" */

const LEAD = "Choose what to keep. The rest moves to a holding folder. Nothing is deleted, and you can undo it.";
const FIRST_ROWS = 25;
/** @type {Record<State, string | null>} */
const OBSTACLES = {
  idle: null,
  running: "Another job has to end first.",
  stopped: "Resume or end the stopped job first.",
  planned: "Apply or discard the waiting plan first.",
};

/** @param {HTMLElement} container */
export function mount(container) {
  /** @type {DuplicatesView | undefined} */
  let view;
  /** @type {State} */
  let state = "idle";
  let sending = false;
  const selection = new Selection();
  const findings = new Findings(selection, draw);
  const summary = h("p", { class: "grow", role: "status" });
  const button = h("button", { class: "primary", onclick: cleanUp }, "Move to holding folder");
  const bar = h("div", { class: "cleanup-bar card row wrap", hidden: true }, summary, button);
  const lists = h("div", { class: "findings stack" }, h("p", { class: "muted" }, "Checking…"));
  fill(container, pageHeader("Duplicates", LEAD), bar, lists);

  const viewChanged = whenChanged();
  const stateChanged = whenChanged();
  const live = liveView(async (status) => {
    // Looking reads every address, which would slow a job. Its end brings a new revision.
    if (view && status.state === "running") return;
    view = (await attempt(() => ask({ type: "duplicates" }, "duplicates"))) ?? view;
    viewChanged(view, draw);
  });
  const stopWatching = watchStatus((status) => {
    state = status.state;
    stateChanged(state, drawBar);
  });

  function draw() {
    if (!view) return;
    const sections = sectionsOf(view, findings);
    bar.hidden = sections.length === 0;
    fill(lists, sections.length > 0 ? sections : nothingFound(), footnote(view));
    drawBar();
  }

  function drawBar() {
    if (!view) return;
    const { copies, namesakes, empty } = selection.choices(view);
    const extras = (/** @type {Choice[]} */ choices) => choices.reduce((sum, { extras }) => sum + extras.length, 0);
    const text = countsText({ copies: extras(copies), namesakes: extras(namesakes), empty: empty.length });
    const obstacle = OBSTACLES[state];
    fill(summary, h("strong", null, text || "Nothing is ticked"), obstacle && h("span", { class: "hint" }, obstacle));
    button.disabled = !text || sending || obstacle !== null;
  }

  async function cleanUp() {
    if (!view) return;
    sending = true;
    drawBar();
    await act({ type: "clean_up", choices: selection.choices(view) });
    sending = false;
    drawBar();
    // The progress and the outcome show at the top.
    scrollTo(0, 0);
  }

  return () => {
    live.stop();
    stopWatching();
  };
}

/**
 * The kinds of finding that there are any of. Copies come last, as their list is the longest.
 * @param {DuplicatesView} view
 * @param {Findings} findings
 */
function sectionsOf({ copies, namesakes, empty }, findings) {
  /**
   * @template Item
   * @param {string} title
   * @param {string} hint
   * @param {Item[]} items
   * @param {(item: Item) => Duplicate[]} members
   * @param {(item: Item) => HTMLLIElement} row
   */
  function section(title, hint, items, members, row) {
    if (items.length === 0) return [];
    const all = findings.checkbox(title, items.map(members));
    const heading = h("h2", null, h("label", { class: "row" }, all, title));
    const top = h("div", { class: "row" }, heading, h("span", { class: "badge" }, count(items.length)));
    const header = h("div", { class: "findings-top" }, top, h("p", { class: "hint" }, hint));
    const list = longList(items, row, findings.extent(title, FIRST_ROWS));
    return h("section", { class: "card flush", "aria-label": title }, header, list);
  }
  /** @type {(title: string, hint: string, groups: DuplicateGroup[]) => HTMLElement | never[]} */
  const groups = (title, hint, groups) =>
    section(
      title,
      hint,
      groups,
      ({ members }) => members,
      (group) => findings.groupRow(group),
    );
  return [
    groups("Same-named folders", "Their contents join the one you keep, and the emptied ones are set aside.", namesakes),
    section(
      "Empty folders",
      "There is no bookmark anywhere in these.",
      empty,
      (folder) => [folder],
      (folder) => findings.emptyRow(folder),
    ),
    groups("Pages saved more than once", "Tracking in an address is ignored. What selects content is not.", copies),
  ].flat();
}

function nothingFound() {
  const text = "No page is saved twice, no folder shares its name with a neighbour, and none is empty.";
  return h("div", { class: "card flush" }, emptyState("success", "No duplicates", text));
}

/** @param {DuplicatesView} view */
function footnote({ holding }) {
  return h(
    "p",
    { class: "muted small" },
    holding.length > 0 && `What was set aside is in ${holding.join(" and ")}, until you delete it yourself. `,
    "Toolbar icons and folders that Reshelve still files into are kept. ",
    "Locked folders, the phone’s bookmarks and folders to leave alone are not checked.",
  );
}
