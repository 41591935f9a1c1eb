// Draws a folder's row and a bookmark's row in the plan's tree.

import { h, webLink } from "../lib/dom.js";
import { count, percent, placePath, titleOf } from "../lib/format.js";
import { icon } from "../lib/icons.js";

/** @import { ItemStatus, OutlineFolder, OutlineItem, Target } from "../../pkg/reshelve.js" */
/** @import { TreeEdits } from "./edits.js" */
/** @import { Branch } from "./outline.js" */

/**
 * @typedef {object} Powers What can be done in a tree. A preview has none.
 * @property {TreeEdits} [edits]
 * @property {(within: Target[]) => unknown} [apply]
 */

/** @type {Partial<Record<ItemStatus, { tone: string, text: string }>>} */
const BADGES = {
  left_out: { tone: "", text: "left out" },
  done: { tone: "success", text: "done" },
  changed: { tone: "warning", text: "changed since planning" },
  missing: { tone: "warning", text: "deleted since planning" },
};

/**
 * @param {Branch} branch
 * @param {Powers} powers
 * @param {{ open: boolean, toggle: () => void }} fold
 */
export function folderRow(branch, { edits, apply }, fold) {
  const { id, folder, tally } = branch;
  const name = titleOf(folder.name);
  const isOpen = tally.pending + tally.left_out > 0;
  const button = buttonsFor(id, name);
  const tick =
    edits &&
    isOpen &&
    checkbox(id, `Include ${name}`, tally.left_out === 0, (apply) => edits.includeFolder(folder, apply));
  if (tick) tick.indeterminate = tally.pending > 0 && tally.left_out > 0;
  return h(
    "div",
    { class: "plan-row plan-folder" },
    edits && h("span", { class: "tick" }, tick),
    h("div", { class: "name row grow" }, folderName(branch, fold), folderBadges(folder)),
    edits &&
      isOpen &&
      folder.depth > 0 &&
      h(
        "div",
        { class: "tools row" },
        folder.is_new && [button("Rename", () => edits.rename(folder)), button("Move", () => edits.moveFolder(folder))],
        button(folder.is_new ? "Merge" : "Send elsewhere", () => edits.merge(folder)),
      ),
    beforeAndAfter(folder),
    apply &&
      h("span", { class: "apply" }, folder.arriving > 0 && button("Apply", () => apply([folder.target]), "small")),
  );
}

/**
 * @param {Branch} branch
 * @param {{ open: boolean, toggle: () => void }} fold
 */
function folderName({ id, folder, place }, { open, toggle }) {
  const props = { class: `label row ${folder.is_new ? "new" : ""}`, title: placePath(place) };
  const words = [icon(folder.locked ? "lock" : "folder"), h("span", { class: "truncate" }, titleOf(folder.name))];
  if (folder.items.length === 0) return h("span", props, words);
  return h(
    "button",
    { ...props, "aria-expanded": open, "data-focus": `${id} fold`, onclick: toggle },
    icon("chevron"),
    words,
  );
}

/** @param {OutlineFolder} folder */
function folderBadges(folder) {
  const having = (/** @type {ItemStatus} */ wanted) => folder.items.filter(({ status }) => status === wanted).length;
  const [changed, leftOut] = [having("changed") + having("missing"), having("left_out")];
  return [
    folder.is_new && h("span", { class: "badge info" }, "new"),
    folder.done > 0 && h("span", { class: "badge success" }, icon("check"), `${count(folder.done)} done`),
    changed > 0 && h("span", { class: "badge warning" }, `${count(changed)} changed`),
    leftOut > 0 && h("span", { class: "hint left-out" }, `${count(leftOut)} left out`),
  ];
}

/** @param {OutlineFolder} folder */
function beforeAndAfter({ before, after, is_new }) {
  const hidden = (/** @type {string} */ text) => h("span", { class: "visually-hidden" }, text);
  const change = after - before;
  return [
    h("span", { class: "before" }, hidden("Before: "), is_new ? "–" : count(before)),
    h("span", { class: "after" }, hidden("After: "), count(after)),
    h(
      "span",
      { class: `delta ${change > 0 ? "gain" : ""}` },
      change !== 0 && `${change > 0 ? "+" : "−"}${count(Math.abs(change))}`,
    ),
  ];
}

/**
 * @param {OutlineItem} item
 * @param {OutlineFolder} folder
 * @param {Powers} powers
 */
export function itemRow(item, folder, { edits }) {
  const { key, status, new_title } = item;
  const title = titleOf(new_title ?? item.title);
  const isOpen = status === "pending" || status === "left_out";
  const badge = BADGES[status];
  const button = buttonsFor(key, title);
  const facts = [
    isOpen && `${percent(item.confidence)} sure`,
    status !== "done" && item.folder && `now in ${item.folder}`,
    isOpen && new_title !== null && `was “${titleOf(item.title)}”`,
  ];
  const tools = edits && [
    isOpen && new_title !== null && button("Keep title", () => edits.keepTitle(item)),
    isOpen && button("Edit title", () => edits.retitle(item)),
    status === "changed" && button("File here anyway", () => edits.planAgain(item, folder)),
    (isOpen || status === "changed") && button("Move", () => edits.move(item)),
  ];
  const tick =
    edits && isOpen && checkbox(key, `Include ${title}`, status === "pending", (apply) => edits.include(item, apply));
  return h(
    "li",
    { class: "plan-row plan-item", "data-status": status },
    edits && h("span", { class: "tick" }, tick),
    h(
      "div",
      { class: "name grow" },
      h(
        "div",
        { class: "row" },
        webLink(item.url, { class: "title truncate", title: item.url }, title),
        badge && h("span", { class: `badge ${badge.tone}` }, badge.text),
      ),
      h("div", { class: "hint truncate" }, facts.filter(Boolean).join(" · ")),
    ),
    tools && h("div", { class: "tools row" }, tools),
  );
}

/**
 * @param {string | number} id
 * @param {string} name What the buttons act on, for a screen reader.
 * @returns {(text: string, onclick: () => unknown, look?: string) => HTMLElement}
 */
function buttonsFor(id, name) {
  return (text, onclick, look = "quiet small") =>
    h("button", { class: look, "aria-label": `${text}: ${name}`, "data-focus": `${id} ${text}`, onclick }, text);
}

/**
 * @param {string | number} id
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
function checkbox(id, label, checked, onChange) {
  const box = h("input", { type: "checkbox", checked, "aria-label": label, "data-focus": `${id} tick` });
  box.addEventListener("change", () => onChange(box.checked));
  return box;
}
