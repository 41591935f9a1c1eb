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
