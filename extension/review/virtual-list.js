// Draws only the rows that are in view, so that a list of any length scrolls at once.

/** How far beyond the view rows are drawn, in pixels, to hide the drawing from a fast scroll. */
const MARGIN = 400;

/**
 * @template Row
 * @typedef {object} RowKind
 * @property {(row: Row) => number} height In pixels.
 * @property {(row: Row) => boolean} isHeading A heading stays at the top while its rows scroll by.
 * @property {(row: Row) => string} look A row is drawn again only if this changes, which keeps a click or a hover alive.
 * @property {(row: Row) => HTMLElement} draw
 * @property {(row: Row, element: HTMLElement) => void} refresh Sets what changes often, such as the selection.
 * @property {(rows: Row[]) => void} shown Told of the rows drawn.
 */

/** @template Row */
export class VirtualList {
  /** @type {Row[]} */
  #rows = [];
  /** The top of each row, then the bottom of the last. */
  #tops = [0];
  /** For each row, the index of the heading above it. @type {number[]} */
  #headings = [];
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  #kept = -1;
  #scroller;
  #canvas;
  #kind;
  #resizes = new ResizeObserver(() => this.draw());

  /**
   * @param {HTMLElement} scroller
   * @param {HTMLElement} canvas The scroller's one child, which is given the height of all the rows.
   * @param {RowKind<Row>} kind
   */
  constructor(scroller, canvas, kind) {
    this.#scroller = scroller;
    this.#canvas = canvas;
    this.#kind = kind;
    scroller.addEventListener("scroll", () => this.draw(), { passive: true });
    this.#resizes.observe(scroller);
  }

  close() {
    this.#resizes.disconnect();
  }

  /**
   * Takes effect at the next `draw`.
   * @param {Row[]} rows
   */
  setRows(rows) {
    this.#rows = rows;
    this.#tops = [0];
    this.#headings = [];
    let heading = 0;
    rows.forEach((row, index) => {
      if (this.#kind.isHeading(row)) heading = index;
      this.#headings.push(heading);
      this.#tops.push(this.#tops[index] + this.#kind.height(row));
    });
    this.#canvas.style.height = `${this.#tops[rows.length]}px`;
  }

  /**
   * Keeps a row drawn even when it is out of view, as a screen reader needs of the active one.
   * @param {number} index
   */
  keep(index) {
    this.#kept = index;
  }

  /**
   * Scrolls as little as shows the whole row, clear of its heading.
   * @param {number} index
   */
  reveal(index) {
    if (!this.#rows[index]) return;
    const heading = this.#headings[index];
    const covered = heading === index ? 0 : this.#kind.height(this.#rows[heading]);
    const { scrollTop, clientHeight } = this.#scroller;
    const lowest = this.#tops[index + 1] - clientHeight;
    this.#scroller.scrollTop = Math.min(Math.max(scrollTop, lowest), this.#tops[index] - covered);
  }

  /** @param {number} index Whether any of the row is in view. */
  shows(index) {
    const { scrollTop, clientHeight } = this.#scroller;
    const isStuck = index === this.#headings[this.#indexAt(scrollTop)];
    return isStuck || (this.#tops[index + 1] > scrollTop && this.#tops[index] < scrollTop + clientHeight);
  }

  /** How many rows are in view. */
  get pageSize() {
    const { scrollTop, clientHeight } = this.#scroller;
    return Math.max(1, this.#indexAt(scrollTop + clientHeight) - this.#indexAt(scrollTop) - 1);
  }

  draw() {
    const stuck = this.#headings[this.#indexAt(this.#scroller.scrollTop)];
    const indexes = this.#wanted(stuck);
    const drawn = new Map();
    for (const index of indexes) {
      const row = this.#rows[index];
      const look = this.#kind.look(row);
      const element = this.#drawn.get(look) ?? this.#kind.draw(row);
      element.classList.toggle("stuck", index === stuck);
      element.style.top = `${index === stuck ? 0 : this.#tops[index]}px`;
      element.style.height = `${this.#kind.height(row)}px`;
      element.ariaRowIndex = String(index + 1);
      this.#kind.refresh(row, element);
      drawn.set(look, element);
    }
    for (const [look, element] of this.#drawn) if (!drawn.has(look)) element.remove();
    [...drawn.values()].forEach((element, place) => {
      const present = this.#canvas.children[place] ?? null;
      if (present !== element) this.#canvas.insertBefore(element, present);
    });
    this.#drawn = drawn;
    this.#kind.shown(indexes.map((index) => this.#rows[index]));
  }

  /** @param {number} stuck */
  #wanted(stuck) {
    const { scrollTop, clientHeight } = this.#scroller;
    const indexes = new Set([stuck, this.#kept]);
    const last = this.#indexAt(scrollTop + clientHeight + MARGIN);
    for (let index = this.#indexAt(scrollTop - MARGIN); index <= last; index++) indexes.add(index);
    return [...indexes].filter((index) => this.#rows[index]).sort((a, b) => a - b);
  }

  /** @param {number} y */
  #indexAt(y) {
    let [low, high] = [0, this.#rows.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#tops[middle] <= y) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
