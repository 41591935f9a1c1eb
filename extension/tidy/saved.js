// The popup's card for what File on save did, which the toolbar icon counts.

import { fill, h, whenChanged } from "../lib/dom.js";
import { count, placeName, placePath } from "../lib/format.js";
import { act } from "../lib/notify.js";
import { iconButton } from "../lib/parts.js";

/** @import { SavedItem, SavedView, Status } from "../../pkg/reshelve.js" */

/**
 * Keeps the card drawn in `container`.
 * @param {HTMLElement} container
 * @returns {(status: Status) => void}
 */
export function savedView(container) {
  const changed = whenChanged();
  return ({ saved }) => changed(saved, () => fill(container, saved.count > 0 && card(saved)));
}

/** @param {SavedView} saved */
function card({ count: all, latest }) {
  const more = all - latest.length;
  const top = h(
    "div",
    { class: "row" },
    h("h2", { class: "grow" }, "New bookmarks"),
    more > 0 && h("a", { class: "small", href: "page.html#review", target: "_blank" }, `${count(more)} more`),
    iconButton("close", "Dismiss new bookmarks", () => act({ type: "dismiss_saved" })),
  );
  return h("section", { class: "save-card" }, top, h("ul", { class: "plain" }, latest.map(row)));
}

/**
 * A title is no button text: see popup/controls.js.
 * @param {SavedItem} item
 * @param {number} position
 */
function row({ key, title, place, filed_in: session }, position) {
  const where = session === null ? `Not moved. Perhaps ${placeName(place)}?` : `Filed in ${placeName(place)}`;
  const words = h(
    "div",
    { class: "grow", id: `saved-${key}` },
    h("div", { class: "truncate", title }, title),
    h("div", { class: "hint truncate", title: placePath(place) }, where),
  );
  /** @type {(label: string, command: Parameters<typeof act>[0]) => HTMLElement} */
  const button = (label, command) => {
    // After a double click's first half, the next bookmark's button is under the pointer.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail <= 1 && act(command);
    const props = { class: "small", "aria-describedby": words.id, "data-focus": label + position, onclick };
    return h("button", props, label);
  };
  const buttons =
    session === null
      ? [
          button("Approve", { type: "decide", keys: [key], verdict: { type: "approve" } }),
          button("Reject", { type: "decide", keys: [key], verdict: { type: "reject" } }),
        ]
      : button("Undo", { type: "undo", what: { type: "bookmark", session, key } });
  return h("li", { class: "save-row row" }, words, buttons);
}
