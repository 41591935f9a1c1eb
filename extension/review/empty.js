// What stands in for a list with nothing in it.

import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { act } from "../lib/notify.js";
import { emptyState } from "../lib/parts.js";

/** @import { List, ReviewView, Status } from "../../pkg/reshelve.js" */

/**
 * @param {ReviewView & { list: List, search: string }} view
 * @param {Status} status
 * @param {() => unknown} clearSearch
 */
export function emptyList({ list, search, moved, skipped, last_decision }, { state, first_run }, clearSearch) {
  /** @type {(hash: string, text: string) => HTMLElement} */
  const link = (hash, text) => h("a", { class: "button", href: hash }, text);
  if (search) {
    const clear = h("button", { onclick: clearSearch }, "Clear the search");
    return emptyState("search", "No matches", `Nothing in this list matches “${search}”.`, clear);
  }
  if (list === "moved") {
    return emptyState(
      "move",
      "Nothing was moved automatically",
      "What Reshelve files without asking is listed here, least sure first, so that you can put it back.",
    );
  }
  if (list === "skipped") {
    return emptyState(
      "bookmark",
      "Nothing was skipped",
      "Bookmarks that fit no folder are listed here with the reason, so that you can file them yourself.",
    );
  }
  if (state === "running" && !last_decision) {
    return emptyState("review", "Nothing to review yet", "Suggestions appear here as they are made.");
  }
  if (state === "planned") {
    return emptyState(
      "plan",
      "A plan is waiting",
      "Its suggestions are in the plan, and move only when you apply it.",
      link("#plan", "Open the plan"),
    );
  }
  if (first_run) {
    const organize = h(
      "button",
      { class: "primary", disabled: state !== "idle", onclick: () => act({ type: "organize" }) },
      "Organize",
    );
    return emptyState(
      "review",
      "Nothing to review yet",
      "Reshelve files the bookmarks it is sure of, and asks you about the rest here. All of it can be undone.",
      organize,
    );
  }
  const next = h(
    "div",
    { class: "row wrap" },
    moved > 0 && link("#review/moved", `Check ${plural(moved, "automatic move")}`),
    skipped > 0 && link("#review/skipped", `See ${plural(skipped, "skipped bookmark")}`),
  );
  return emptyState("success", "All caught up", "No suggestions are waiting for you.", next);
}
