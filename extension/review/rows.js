// Draws a group's row and a bookmark's row. Their controls only name an action, which the list carries out.

import { h, webLink } from "../lib/dom.js";
import { count, percent, placeName, placePath, titleOf } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { VERBS, verbLabel } from "./decisions.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "../lib/icons.js" */
/** @import { List, Place, ReviewGroup, ReviewItem } from "../../pkg/reshelve.js" */
/** @import { Verb } from "./decisions.js" */
/** @typedef {Verb | "select" | "fold" | "edit" | "keepTitle" | "first" | "second"} RowAction */

export const GROUP_HEIGHT = 46;
export const ITEM_HEIGHT = 66;

/** @type {Record<Verb, IconName>} */
const ICONS = { approve: "check", reject: "close", putBack: "undo", move: "move" };
/** @type {RowAction[]} */
const ALTERNATIVES = ["first", "second"];

/**
 * @param {ReviewGroup} group
 * @param {List} list
 * @param {boolean} folded
 */
export function groupRow({ place, label, confidence, keys }, list, folded) {
  const isNew = Boolean(place?.target.new.length);
  const verbs = VERBS[list].toReversed().map((verb) => {
    const main = verb === "approve";
    return control(
      verb,
      { class: `small ${main ? "primary" : "quiet"}` },
      main ? "Approve all" : verbLabel(verb, list),
    );
  });
  return h(
    "div",
    { class: "review-group", role: "row", "aria-level": 1, "aria-expanded": !folded },
    checkbox(`Select all in ${label}`),
    cell(
      "row grow",
      iconControl("fold", "chevron", folded ? "Unfold" : "Fold"),
      place ? folderName(place) : h("strong", { class: "reason truncate", title: label }, label),
      isNew && h("span", { class: "badge info" }, "new"),
      isNew && iconControl("edit", "edit", "Rename the new folder"),
      h("span", { class: "badge size" }, count(keys.length)),
      place && h("span", { class: "hint mean" }, `${percent(confidence)} sure`),
    ),
    cell("row verbs", verbs),
  );
}

/**
 * @param {ReviewItem | undefined} item Undefined until its details arrive.
 * @param {List} list
 */
export function itemRow(item, list) {
  const props = { class: "review-item", role: "row", "aria-level": 2 };
  if (!item)
    return h(
      "div",
      { ...props, "aria-busy": true },
      cell("pending", h("span", { class: "visually-hidden" }, "Loading")),
    );
  const from = list === "moved" ? `was in ${item.from}` : `in ${item.from}`;
  const facts = [item.site, from, list !== "skipped" && item.reason].filter(Boolean).join(" · ");
  const verbs = VERBS[list].map((verb) => iconControl(verb, ICONS[verb], verbLabel(verb, list)));
  return h(
    "div",
    props,
    checkbox(`Select ${titleOf(item.title)}`),
    cell("grow words", titleLine(item), h("div", { class: "about truncate", title: facts }, facts)),
    cell(
      "choices",
      h(
        "div",
        { class: "row verbs" },
        list !== "skipped" && [meter(item.confidence), iconControl("edit", "edit", "Edit the title")],
        verbs.toReversed(),
      ),
      h("div", { class: "row alternatives" }, item.alternatives.slice(0, ALTERNATIVES.length).map(alternative)),
    ),
  );
}

/** @param {Place} place */
function folderName(place) {
  const parents = place.path.slice(0, -1).map((name) => `${titleOf(name)} › `);
  return h(
    "span",
    { class: "folder truncate", title: placePath(place) },
    h("span", { class: "muted" }, parents),
    h("strong", null, placeName(place)),
  );
}

/** @param {ReviewItem} item */
function titleLine({ title, new_title, url }) {
  const shown = titleOf(new_title ?? title);
  return h(
    "div",
    { class: "row" },
    webLink(url, { class: "title truncate", title: shown, tabindex: -1 }, shown),
    new_title !== null && [
      h("span", { class: "old-title hint truncate", title }, "was ", h("s", null, titleOf(title))),
      control("keepTitle", { class: "quiet small keep", "aria-label": "Keep the old title" }, "Keep"),
    ],
  );
}

/** @param {number} confidence */
function meter(confidence) {
  const bar = h("span", { class: "bar" });
  bar.style.setProperty("--share", percent(confidence));
  return h("span", { class: "confidence", title: "How sure Reshelve is" }, bar, percent(confidence));
}

/**
 * @param {Place} place
 * @param {number} number
 */
function alternative(place, number) {
  const label = `File in ${placePath(place)}`;
  const props = { class: "chip", "aria-label": label, title: label, "data-digit": number + 1 };
  return control(ALTERNATIVES[number], props, h("span", { class: "truncate" }, placeName(place)));
}

/**
 * @param {string} classes
 * @param {Child[]} children
 */
function cell(classes, ...children) {
  return h("div", { class: classes, role: "gridcell" }, ...children);
}

/** @param {string} label */
function checkbox(label) {
  return cell("row", h("input", { type: "checkbox", "data-action": "select", "aria-label": label, tabindex: -1 }));
}

/**
 * The list is one tab stop, and every control has a shortcut.
 * @param {RowAction} action
 * @param {Record<string, unknown>} props
 * @param {Child} content
 */
function control(action, props, content) {
  return h("button", { ...props, "data-action": action, tabindex: -1 }, content);
}

/**
 * @param {RowAction} action
 * @param {IconName} name
 * @param {string} label
 */
function iconControl(action, name, label) {
  return control(action, { class: "quiet icon-only", "aria-label": label, title: label }, icon(name));
}
