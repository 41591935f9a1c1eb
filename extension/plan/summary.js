// What stands above the plan: its totals, and what needs attention before it is applied.

import { h } from "../lib/dom.js";
import { count, plural } from "../lib/format.js";
import { notice } from "../lib/parts.js";
import { newFolders } from "./outline.js";
import { problemCount, problemList } from "./problems.js";

/** @import { PlanView } from "../../pkg/reshelve.js" */
/** @import { LinkedFile } from "./files.js" */
/** @import { Tally } from "./outline.js" */

/**
 * @param {PlanView} plan
 * @param {Tally} tally
 */
export function totals(plan, tally) {
  /** @type {(name: string, number: number) => HTMLElement} */
  const total = (name, number) => h("div", null, h("dt", null, name), h("dd", null, count(number)));
  return h(
    "dl",
    { class: "plan-totals card flush" },
    total("To file", plan.pending),
    total("New folders", newFolders(plan)),
    total("Left out, to review later", tally.left_out),
    total("Done", tally.done),
  );
}

/**
 * @param {Tally} tally
 * @param {() => unknown} show
 */
export function changedNotice({ changed, missing }, show) {
  if (changed + missing === 0) return null;
  const text = `${plural(changed + missing, "bookmark has", "bookmarks have")} changed since planning, and will be left alone.`;
  return notice("warning", text, h("button", { class: "quiet small", onclick: show }, "Show"));
}

export function unsavedNotice() {
  const open = h("button", { class: "quiet small", onclick: () => (location.hash = "#plan/markdown") }, "Open");
  return notice("warning", "Your edits to the Markdown are not saved. Save or revert them to go on here.", open);
}

/**
 * @param {LinkedFile} file
 * @param {() => unknown} unlink
 */
export function linkNotice({ name, problems, failure }, unlink) {
  const button = h("button", { class: "quiet small", "data-focus": "unlink", onclick: unlink }, "Unlink");
  const file = h("strong", null, name);
  if (failure) return notice("problem", [file, ` cannot be read, so the plan is as it was. ${failure}`], button);
  if (problems.length === 0)
    return notice("info", ["Linked to ", file, ". Edit it there: the plan follows each save."], button);
  return notice(
    "problem",
    [`${problemCount(problems)} in `, file, ". Until then the plan stays as it was.", problemList(problems)],
    button,
  );
}
