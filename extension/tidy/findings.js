// The rows of the Duplicates page.

import { h, webLink } from "../lib/dom.js";
import { plural, titleOf } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { longList } from "../lib/parts.js";

/** @import { Duplicate, DuplicateGroup } from "../../pkg/reshelve.js" */
/** @import { Selection } from "./selection.js" */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const FIRST_MEMBERS = 20;

export class Findings {
  /** @type {Map<string, { shown: number }>} */
  #extents = new Map();

  /**
   * @param {Selection} selection
   * @param {() => void} changed Called after the person has changed the selection.
   */
  constructor(selection, changed) {
    this.selection = selection;
    this.changed = changed;
  }

  /**
   * How much of a list shows. It is remembered, so that a redraw does not shorten the list.
   * @param {string} list
   * @param {number} shown
   */
  extent(list, shown) {
    const extent = this.#extents.get(list) ?? { shown };
    this.#extents.set(list, extent);
    return extent;
  }

  /**
   * One checkbox for these findings, each given by its members.
   * @param {string} id
   * @param {Duplicate[][]} findings
   */
  checkbox(id, findings) {
    const ticked = findings.filter((members) => this.selection.isTicked(members)).length;
    const checked = ticked === findings.length;
    const onchange = () => {
      for (const members of findings) this.selection.tick(members, !checked);
      this.changed();
    };
    return h("input", { type: "checkbox", checked, indeterminate: !checked && ticked > 0, "data-focus": id, onchange });
  }

  /** @param {DuplicateGroup} group */
  groupRow(group) {
    const [best] = group.members;
    const name = group.members.find(({ title }) => title.trim())?.title ?? best.url ?? "";
    const heading = h("strong", { class: "truncate", id: `finding-${best.key}` }, titleOf(name));
    const size = h("span", { class: "badge" }, plural(group.members.length, ...noun(best)));
    const top = h("label", { class: "row" }, this.checkbox(`tick-${best.key}`, [group.members]), heading, size);
    const extras = new Set(this.selection.extras(group));
    const row = (/** @type {Duplicate} */ member) => this.#memberRow(group, member, extras.has(member));
    const members = longList(group.members, row, this.extent(`group-${best.key}`, FIRST_MEMBERS));
    const choice = h("div", { class: "members", role: "group", "aria-labelledby": heading.id }, members);
    return h("li", { class: "finding" }, top, choice);
  }

  /** @param {Duplicate} folder */
  emptyRow(folder) {
    const label = h(
      "label",
      { class: "row" },
      this.checkbox(`tick-${folder.key}`, [[folder]]),
      h("strong", { class: "truncate" }, titleOf(folder.title)),
      h("span", { class: "grow truncate muted place" }, `in ${pathOf(folder)}`),
    );
    return h("li", { class: "finding" }, label);
  }

  /**
   * @param {DuplicateGroup} group
   * @param {Duplicate} member
   * @param {boolean} goes
   */
  #memberRow(group, member, goes) {
    const [best] = group.members;
    const ticked = this.selection.isTicked(group.members);
    const onchange = () => {
      this.selection.keep(group, member);
      this.changed();
    };
    const checked = member === this.selection.keeper(group);
    const props = { type: "radio", name: `keep-${best.key}`, checked, disabled: !ticked, onchange };
    const radio = h("input", { ...props, "data-focus": `keep-${member.key}` });
    const details = [
      member.url === null && plural(member.bookmarks, "bookmark"),
      `in ${pathOf(member)}`,
      member.added !== null && `added ${DATE.format(member.added)}`,
    ];
    const why = member === best ? `Suggested: ${group.reason}.` : member.stays && `Stays: ${member.stays}.`;
    const words = h(
      "span",
      { class: "grow" },
      h("span", { class: "truncate" }, h("span", { class: "visually-hidden" }, "Keep "), titleOf(member.title)),
      h("span", { class: "hint" }, details.filter(Boolean).join(" · ")),
      member.url !== null && h("span", { class: "hint truncate", title: member.url }, member.url),
      why && h("span", { class: "hint why" }, why),
    );
    const fate = goes
      ? h("span", { class: "badge" }, member.url === null ? "Merge" : "To holding")
      : ticked && h("span", { class: "badge success" }, icon("check"), "Keep");
    const linkProps = { class: "button quiet icon-only", "aria-label": `Open ${member.url}`, title: "Open" };
    const link = member.url?.startsWith("http") && webLink(member.url, linkProps, icon("external"));
    return h("li", { class: "member row" }, h("label", { class: "choice grow" }, radio, words), fate, link);
  }
}

/** @type {(member: Duplicate) => [string, string]} */
const noun = ({ url }) => (url === null ? ["folder", "folders"] : ["copy", "copies"]);

/** @param {Duplicate} node */
function pathOf({ within }) {
  return within.map(titleOf).join(" › ");
}
