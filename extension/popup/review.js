// The popup's Review tab: what moved, and what Reshelve was unsure of. The full page has the rest.

import { ask, liveView } from "../lib/core.js";
import { afterPaint, fill, h, webLink, whenChanged } from "../lib/dom.js";
import { count, percent, titleOf } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { act, attempt } from "../lib/notify.js";
import { emptyState, fold, longList } from "../lib/parts.js";
import { duplicatesOffer } from "../tidy/offer.js";

/** @import { Key, ReviewGroup, ReviewItem, ReviewView } from "../../pkg/reshelve.js" */
/** @typedef {"moved" | "queued"} List */

const FIRST_ROWS = 10;
const MORE_ROWS = 50;
const EMPTY = {
  moved: ["No results to show", "What a run files shows here, folder by folder."],
  queued: ["Nothing to review", "A bookmark that Reshelve is unsure of stays where it is, and waits here for you."],
};

/**
 * In Firefox the page cannot be painted while the core draws up a long list, so that is asked for afterwards.
 * @param {HTMLElement} panel
 */
export function mountReview(panel) {
  panel.replaceChildren();
  let unmount = afterPaint(() => (unmount = mountLists(panel)));
  return () => unmount();
}

/**
 * @param {HTMLElement} panel
 * @returns {() => void} Its clean-up.
 */
function mountLists(panel) {
  /** @type {List | undefined} */
  let list;
  /** How many rows each open group shows. Until the person opens or closes one, the first is open. */
  let rows = /** @type {Map<string, number> | undefined} */ (undefined);
  /** The groups as last drawn. The core sorts by size, so a decision could move them under the pointer. */
  let order = /** @type {string[]} */ ([]);
  const extent = { shown: 50 };
  const changed = whenChanged();
  const container = h("div", { class: "stack" });
  panel.replaceChildren(container);
  const view = liveView(() => attempt(load));
  const duplicates = duplicatesOffer();

  async function load() {
    let shown = list ?? "moved";
    let review = await ask({ type: "review", list: shown }, "review");
    if (!list && review.moved === 0 && review.queued > 0) {
      shown = "queued";
      review = await ask({ type: "review", list: shown }, "review");
    }
    const places = new Map(order.map((id, index) => [id, index]));
    const placeOf = (/** @type {ReviewGroup} */ group) => places.get(idOf(group)) ?? order.length;
    review.groups.sort((a, b) => placeOf(a) - placeOf(b));
    order = review.groups.map(idOf);
    const open = rows ?? new Map(review.groups.slice(0, 1).map((group) => [idOf(group), FIRST_ROWS]));
    const keys = review.groups.flatMap((group) => group.keys.slice(0, open.get(idOf(group)) ?? 0));
    const items = await ask({ type: "review_items", keys }, "items");
    changed([shown, review, items], () => draw(shown, review, open, new Map(items.map((item) => [item.key, item]))));
  }

  /**
   * @param {List} shown
   * @param {ReviewView} review
   * @param {Map<string, number>} open
   * @param {Map<Key, ReviewItem>} items
   */
  function draw(shown, review, open, items) {
    /** @type {(group: ReviewGroup, length: number) => void} */
    const resize = (group, length) => {
      [list, rows] = [shown, new Map(open).set(idOf(group), length)];
      view.reload();
    };
    const groupRow = (/** @type {ReviewGroup} */ group) =>
      groupView(shown, group, open.get(idOf(group)) ?? 0, items, (length) => resize(group, length));
    const choose = (/** @type {List} */ next) => {
      [list, rows, order] = [next, undefined, []];
      view.reload();
    };
    const [title, text] = EMPTY[shown];
    fill(
      container,
      toolbar(shown, review, choose),
      review.last_decision && lastDecision(review.last_decision),
      review.groups.length > 0 ? longList(review.groups, groupRow, extent) : emptyState("review", title, text),
      review.skipped > 0 && skippedLink(review.skipped),
      duplicates.element,
    );
  }

  return () => {
    view.stop();
    duplicates.stop();
  };
}

/** @param {ReviewGroup} group */
function idOf({ place, label }) {
  return JSON.stringify(place?.target ?? label);
}

/**
 * @param {List} shown
 * @param {ReviewView} review
 * @param {(list: List) => void} choose
 */
function toolbar(shown, review, choose) {
  /** @type {(list: List, label: string) => HTMLElement} */
  const segment = (list, label) => {
    const props = { class: "small", "aria-pressed": list === shown, "data-focus": list, onclick: () => choose(list) };
    return h("button", props, `${label} ${count(review[list])}`);
  };
  const href = shown === "moved" ? "page.html#review/moved" : "page.html#review";
  return h(
    "div",
    { class: "row" },
    h("div", { class: "segments" }, segment("moved", "Moved"), segment("queued", "Unsure")),
    h("span", { class: "grow" }),
    h("a", { class: "button quiet small", href, target: "_blank" }, "Full page", icon("external")),
  );
}

/** @param {number} skipped */
function skippedLink(skipped) {
  const props = { class: "button quiet small", href: "page.html#review/skipped", target: "_blank" };
  return h("a", props, `See the ${count(skipped)} skipped`, icon("external"));
}

/** @param {NonNullable<ReviewView["last_decision"]>} decision */
function lastDecision({ step, text }) {
  const onclick = () => act({ type: "undo", what: { type: "step", step } });
  return h(
    "div",
    { class: "last-decision row small" },
    icon("check"),
    h("span", { class: "grow truncate", role: "status" }, text),
    h("button", { class: "quiet small", "data-focus": "take-back", onclick }, "Take back"),
  );
}

/**
 * @param {List} list
 * @param {ReviewGroup} group
 * @param {number} length How many of its rows show.
 * @param {Map<Key, ReviewItem>} items
 * @param {(length: number) => void} resize
 */
function groupView(list, group, length, items, resize) {
  const summary = [
    h("span", { class: "truncate", title: group.label }, group.label),
    Boolean(group.place?.target.new.length) && h("span", { class: "badge info" }, "new"),
    h("span", { class: "grow" }),
    h("span", { class: "badge" }, count(group.keys.length)),
  ];
  const shown = group.keys.slice(0, length).flatMap((key) => items.get(key) ?? []);
  const more = () => resize(length + MORE_ROWS);
  const body = length > 0 && [
    h(
      "ul",
      { class: "plain" },
      shown.map((item, index) => itemRow(list, item, `${idOf(group)}${index}`)),
    ),
    group.keys.length > length &&
      h(
        "button",
        { class: "quiet small more", onclick: more },
        `Show more (${count(group.keys.length - length)} left)`,
      ),
  ];
  return h(
    "li",
    { class: "result-group" },
    fold(idOf(group), summary, body, () => resize(body ? 0 : FIRST_ROWS)),
  );
}

/**
 * @param {List} list
 * @param {ReviewItem} item
 * @param {string} position Focus stays at this position, so it passes to the next row after a decision.
 */
function itemRow(list, item, position) {
  const title = titleOf(item.new_title ?? item.title);
  /** @type {(type: "approve" | "reject" | "put_back", label: string, style: string) => HTMLElement} */
  const verdict = (type, label, style) => {
    // After a double click's first half, the next bookmark's button is under the pointer.
    const onclick = (/** @type {MouseEvent} */ { detail }) =>
      detail <= 1 && act({ type: "decide", keys: [item.key], verdict: { type } });
    const props = { class: `small ${style}`, "aria-label": `${label}: ${title}`, "data-focus": position + type };
    return h("button", { ...props, onclick }, label);
  };
  const detail = list === "moved" ? `from ${item.from}` : `${percent(item.confidence)} sure`;
  return h(
    "li",
    { class: "result row" },
    h(
      "div",
      { class: "grow" },
      webLink(item.url, { class: "title truncate", title }, title),
      item.new_title !== null && h("div", { class: "hint truncate", title: item.title }, `was “${item.title}”`),
      h("div", { class: "hint truncate", title: item.reason }, `${item.site} · ${detail}`),
    ),
    list === "moved"
      ? verdict("put_back", "Put back", "")
      : [verdict("approve", "Approve", "approve"), verdict("reject", "Reject", "")],
  );
}
