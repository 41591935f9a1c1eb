// The list itself: a tree grid of groups and their bookmarks, and what a click in it does.

import { h } from "../lib/dom.js";
import { Cursor, keysOf } from "./cursor.js";
import { GROUP_HEIGHT, groupRow, ITEM_HEIGHT, itemRow } from "./rows.js";
import { VirtualList } from "./virtual-list.js";

/** @import { Row } from "./cursor.js" */
/** @import { Decisions } from "./decisions.js" */
/** @import { Queue } from "./queue.js" */
/** @import { RowAction } from "./rows.js" */

export class Grid {
  cursor = new Cursor();
  element;
  /** @type {WeakMap<Element, Row>} */
  #rowOf = new WeakMap();
  /** The rows that the virtual list has. @type {Row[]} */
  #rows = [];
  #list;
  #queue;
  #decisions;
  #onChange;

  /**
   * @param {Queue} queue
   * @param {Decisions} decisions
   * @param {() => void} onChange Called when the selection may have changed, and when an action has ended.
   */
  constructor(queue, decisions, onChange) {
    this.#queue = queue;
    this.#decisions = decisions;
    this.#onChange = onChange;
    const canvas = h("div", { class: "review-rows", role: "rowgroup" });
    this.element = h(
      "div",
      {
        class: "review-grid",
        role: "treegrid",
        tabindex: 0,
        "aria-label": "Bookmarks by folder",
        "aria-multiselectable": true,
        "aria-describedby": "review-legend",
        onclick: (event) => this.#click(event),
      },
      canvas,
    );
    this.#list = new VirtualList(this.element, canvas, {
      height: (/** @type {Row} */ row) => (row.key === undefined ? GROUP_HEIGHT : ITEM_HEIGHT),
      isHeading: (row) => row.key === undefined,
      look: (row) => this.#look(row),
      draw: (row) => this.#drawRow(row),
      refresh: (row, element) => this.#refreshRow(row, element),
      shown: (rows) => queue.need(rows.flatMap(({ key }) => key ?? [])),
    });
  }

  get pageSize() {
    return this.#list.pageSize;
  }

  get showsCursor() {
    return this.#list.shows(this.cursor.index);
  }

  close() {
    this.#list.close();
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** @param {{ reveal?: boolean }} [options] `reveal` scrolls to the cursor. */
  draw({ reveal = false } = {}) {
    const { rows, index, row } = this.cursor;
    if (rows !== this.#rows) this.#list.setRows((this.#rows = rows));
    this.element.ariaRowCount = String(rows.length);
    this.#list.keep(index);
    if (reveal) this.#list.reveal(index);
    this.#list.draw();
    if (row) this.element.setAttribute("aria-activedescendant", `review-row-${index}`);
    this.#onChange();
  }

  /**
   * @param {RowAction} action
   * @param {Row} row
   * @param {number[]} [keys] What a verb acts on, if not the row.
   */
  async act(action, row, keys = keysOf(row)) {
    const { cursor } = this;
    cursor.moveToId(row.id);
    const done = (() => {
      if (action === "select") return cursor.toggle(keysOf(row));
      if (action === "fold") return cursor.fold(row.group, !cursor.isFolded(row));
      if (action === "edit") return this.#decisions.edit(row);
      if (action === "keepTitle") return this.#decisions.keepTitle(row);
      if (action === "first" || action === "second")
        return this.#decisions.takeAlternative(row, Number(action === "second"));
      return this.#decisions.apply(action, keys);
    })();
    this.draw({ reveal: true });
    await done;
    this.#onChange();
  }

  /** @param {MouseEvent} event */
  #click({ target, shiftKey, detail }) {
    if (!(target instanceof Element)) return;
    const row = this.#rowOf.get(target.closest("[role=row]") ?? target);
    if (!row) return;
    const action = /** @type {RowAction | null | undefined} */ (
      target.closest("[data-action]")?.getAttribute("data-action")
    );
    this.focus();
    if (shiftKey) this.cursor.extendTo(this.cursor.rows.indexOf(row));
    else this.cursor.moveToId(row.id);
    // The second half of a double click on a heading would land on the next group, which nobody has looked at yet.
    const slipped = detail > 1 && row.key === undefined && action !== "fold" && action !== "select";
    if (action && !shiftKey && !slipped) this.act(action, row);
    else this.draw();
  }

  /** @param {Row} row */
  #look(row) {
    const { keys, ...group } = row.group;
    const content =
      row.key === undefined ? [group, keys.length, this.cursor.isFolded(row)] : this.#queue.items.get(row.key);
    return JSON.stringify([this.#queue.view?.list, row.id, content]);
  }

  /** @param {Row} row */
  #drawRow(row) {
    const list = this.#queue.view?.list ?? "queued";
    if (row.key === undefined) return groupRow(row.group, list, this.cursor.isFolded(row));
    return itemRow(this.#queue.items.get(row.key), list);
  }

  /**
   * @param {Row} row
   * @param {HTMLElement} element
   */
  #refreshRow(row, element) {
    const { selected, index } = this.cursor;
    const keys = keysOf(row);
    const ticked = selected.size > 0 ? keys.filter((key) => selected.has(key)).length : 0;
    const isActive = row === this.cursor.row;
    this.#rowOf.set(element, row);
    if (isActive) element.id = `review-row-${index}`;
    else element.removeAttribute("id");
    element.classList.toggle("active", isActive);
    element.ariaSelected = String(ticked === keys.length);
    const box = element.querySelector("input");
    if (box) Object.assign(box, { checked: ticked === keys.length, indeterminate: ticked > 0 && ticked < keys.length });
  }
}
