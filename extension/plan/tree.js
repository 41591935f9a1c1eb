// The tree before and after a plan. A plan moves no folder of the person's, so one tree with two counts shows both.

import { fill, h } from "../lib/dom.js";
import { choice, longList } from "../lib/parts.js";
import { isTouched } from "./outline.js";
import { folderRow, itemRow } from "./rows.js";

/** @import { Branch } from "./outline.js" */
/** @import { Powers } from "./rows.js" */

const FIRST_FOLDERS = 300;
const FIRST_ITEMS = 50;
/** Deeper folders are indented no further, to leave room for their names. */
const DEEPEST_INDENT = 8;

export class PlanTree {
  element = h("div", { class: "plan-tree card flush" });
  /** @type {Branch[]} */
  #branches = [];
  /** @type {Powers} */
  #powers = {};
  /** The folders whose bookmarks are listed, and how many of them. @type {Map<string, { shown: number }>} */
  #open = new Map();
  #extent = { shown: FIRST_FOLDERS };
  #all = h("input", { type: "checkbox", "data-focus": "all", onchange: () => this.#draw() });

  /**
   * @param {Branch[]} branches
   * @param {Powers} [powers]
   */
  show(branches, powers = {}) {
    this.#branches = branches;
    this.#powers = powers;
    this.#draw();
  }

  /** Opens the folders that hold bookmarks which changed since planning, and goes to the first of those. */
  revealChanged() {
    this.#branches.filter(isTouched).forEach(({ id, folder }, index) => {
      const last = folder.items.findLastIndex(({ status }) => status === "changed" || status === "missing");
      if (last < 0) return;
      this.#open.set(id, { shown: Math.max(FIRST_ITEMS, last + 1) });
      this.#extent.shown = Math.max(this.#extent.shown, index + 1);
    });
    this.#all.checked = false;
    this.#draw();
    this.element.querySelector("[data-status=changed], [data-status=missing]")?.scrollIntoView({ block: "center" });
  }

  #draw() {
    const branches = this.#all.checked ? this.#branches : this.#branches.filter(isTouched);
    const head = h(
      "div",
      { class: "plan-row plan-head" },
      h("div", { class: "grow row" }, choice(this.#all, "Show unchanged folders")),
      h("span", { class: "before", "aria-hidden": true }, "Before"),
      h("span", { class: "after", "aria-hidden": true }, "After"),
      h("span", { class: "delta" }),
      this.#powers.apply && h("span", { class: "apply" }),
    );
    const nothing = branches.length === 0 && h("p", { class: "empty muted" }, "This plan changes nothing.");
    fill(
      this.element,
      head,
      longList(branches, (branch) => this.#branch(branch), this.#extent),
      nothing,
    );
  }

  /** @param {Branch} branch */
  #branch(branch) {
    const { id, folder } = branch;
    const extent = this.#open.get(id);
    const toggle = () => {
      if (!this.#open.delete(id)) this.#open.set(id, { shown: FIRST_ITEMS });
      this.#draw();
    };
    const element = h(
      "li",
      { "aria-level": folder.depth + 1 },
      folderRow(branch, this.#powers, { open: Boolean(extent), toggle }),
      extent &&
        folder.items.length > 0 &&
        longList(folder.items, (item) => itemRow(item, folder, this.#powers), extent),
    );
    element.style.setProperty("--depth", String(Math.min(folder.depth, DEEPEST_INDENT)));
    return element;
  }
}
