// Small pieces that many screens share.

import { h } from "./dom.js";
import { count } from "./format.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {"success" | "info" | "warning" | "problem"} tone
 * @param {Child} content
 * @param {Child[]} actions
 */
export function notice(tone, content, ...actions) {
  return h("div", { class: `notice ${tone}` }, icon(tone), h("div", { class: "grow" }, content), ...actions);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h("button", { class: "quiet icon-only", "aria-label": label, title: label, onclick }, icon(name));
}

/**
 * The top of a route of the full page.
 * @param {string} title
 * @param {Child} lead
 * @param {Child[]} actions
 */
export function pageHeader(title, lead, ...actions) {
  const words = h("div", { class: "grow stack tight" }, h("h1", null, title), h("p", { class: "muted" }, lead));
  return h("header", { class: "page-header row wrap" }, words, ...actions);
}

/**
 * Stands in for a list that has nothing in it.
 * @param {IconName} name
 * @param {string} title
 * @param {string} text
 * @param {Child[]} actions
 */
export function emptyState(name, title, text, ...actions) {
  return h("div", { class: "empty" }, icon(name), h("strong", null, title), h("p", null, text), ...actions);
}

/**
 * A checkbox or radio button with its label.
 * @param {HTMLInputElement} input
 * @param {string} label
 * @param {Child} [hint]
 */
export function choice(input, label, hint) {
  return h("label", { class: "choice" }, input, h("span", null, label, hint && h("span", { class: "hint" }, hint)));
}

/**
 * A labelled form control.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [hint]
 */
export function field(label, control, hint) {
  const name = h("span", { class: "label" }, label);
  return h("label", { class: "field" }, name, control, hint && h("span", { class: "hint" }, hint));
}

/**
 * A row that opens, for a view that loads only what is open. `body` is null while it is closed.
 * @param {string} id Keeps keyboard focus on it through a redraw.
 * @param {Child} summary
 * @param {Child} body
 * @param {() => void} toggle
 */
export function fold(id, summary, body, toggle) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    toggle();
  };
  const row = h("summary", { "data-focus": id, onclick }, icon("chevron"), summary);
  return h("details", { class: "fold", open: Boolean(body) }, row, body);
}

/**
 * A list that draws a page of rows at a time, so that its length does not matter.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => HTMLLIElement} row
 * @param {{ shown: number }} [extent] How many rows to draw. It grows, so keep it to redraw at the same length.
 */
export function longList(items, row, extent = { shown: 100 }) {
  const list = h("ul", { class: "plain" });
  const more = h("button", { class: "quiet small more" });
  const draw = () => {
    list.append(...items.slice(list.childElementCount, extent.shown).map(row));
    more.hidden = items.length <= extent.shown;
    more.textContent = `Show more (${count(items.length - list.childElementCount)} left)`;
  };
  more.addEventListener("click", () => {
    extent.shown += 200;
    draw();
  });
  draw();
  return h("div", null, list, more);
}

/**
 * A row of a settings card: words on the left, and buttons on the right.
 * @param {Child} label
 * @param {Child} hint
 * @param {Child[]} actions
 */
export function actionRow(label, hint, ...actions) {
  const words = h(
    "div",
    { class: "grow field" },
    h("span", { class: "label" }, label),
    h("p", { class: "hint" }, hint),
  );
  return h("div", { class: "action-row row wrap" }, words, ...actions);
}

/**
 * Names and their values.
 * @param {Record<string, string>} values
 */
export function facts(values) {
  const rows = Object.entries(values).map(([name, value]) => [h("dt", null, name), h("dd", null, value)]);
  return h("dl", { class: "facts" }, rows);
}
