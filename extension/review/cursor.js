// The rows of the list, the one that the keyboard is on, and the selection.

import { groupId } from "./queue.js";

/** @import { Key, ReviewGroup } from "../../pkg/reshelve.js" */
/** @typedef {{ id: Key | string, group: ReviewGroup, key?: Key }} Row A bookmark's row has a key, and a group's has none. */

/** @param {Row} row */
export function keysOf({ group, key }) {
  return key === undefined ? group.keys : [key];
}

export class Cursor {
  /** @type {Row[]} */
  rows = [];
  index = 0;
  /** @type {Set<Key>} */
  selected = new Set();
  /** @type {ReviewGroup[]} */
  #groups = [];
  /** The ids of the groups that show only their heading. @type {Set<Row["id"]>} */
  #folded = new Set();
  /** Until the person moves it or decides, it stays on the first bookmark, however a run reorders the list. */
  #isPlaced = false;

  /** @returns {Row | undefined} */
  get row() {
    return this.rows[this.index];
  }

  /** What a shortcut acts on: the selection, or else the present row. */
  get keys() {
    if (this.selected.size > 0) return [...this.selected];
    return this.row ? keysOf(this.row) : [];
  }

  /** @param {ReviewGroup[]} groups */
  setGroups(groups) {
    const { rows: earlier, index } = this;
    this.#groups = groups;
    this.rows = groups.flatMap((group) => {
      const heading = { id: groupId(group), group };
      return this.isFolded(heading) ? [heading] : [heading, ...group.keys.map((key) => ({ id: key, group, key }))];
    });
    if (this.selected.size > 0) {
      this.selected = new Set(groups.flatMap((group) => group.keys.filter((key) => this.selected.has(key))));
    }
    this.index = this.#heirOf(this.#isPlaced ? earlier : [], index);
  }

  /** Goes back to the first bookmark, with nothing selected. */
  reset() {
    this.#isPlaced = false;
    this.selected.clear();
  }

  /** @param {number} index */
  moveTo(index) {
    this.#isPlaced = true;
    this.index = Math.max(0, Math.min(this.rows.length - 1, index));
  }

  /** @param {Row["id"]} id A row that is folded away is unfolded. */
  moveToId(id) {
    const group = typeof id === "number" && this.#groups.find(({ keys }) => keys.includes(id));
    if (group && this.#folded.delete(groupId(group))) this.setGroups(this.#groups);
    const index = this.rows.findIndex((row) => row.id === id);
    if (index >= 0) this.moveTo(index);
  }

  /** @param {Row} row */
  isFolded(row) {
    return this.#folded.has(row.id);
  }

  /**
   * @param {ReviewGroup} group
   * @param {boolean} folded
   */
  fold(group, folded) {
    const id = groupId(group);
    this.moveToId(id);
    if (folded) this.#folded.add(id);
    else this.#folded.delete(id);
    this.setGroups(this.#groups);
  }

  /** @param {Key[]} keys Selects them all, or none if they all are selected. */
  toggle(keys) {
    const all = keys.every((key) => this.selected.has(key));
    for (const key of keys) {
      if (all) this.selected.delete(key);
      else this.selected.add(key);
    }
  }

  /** @param {number} index Moves there, selecting every bookmark on the way. */
  extendTo(index) {
    const from = this.index;
    this.moveTo(index);
    for (const { key } of this.rows.slice(Math.min(from, this.index), Math.max(from, this.index) + 1)) {
      if (key !== undefined) this.selected.add(key);
    }
  }

  /**
   * The same row, or else the next of its kind. Approving a group's last bookmark must not leave the cursor on the next
   * heading, where the same key approves a whole group.
   * @param {Row[]} earlier
   * @param {number} index
   */
  #heirOf(earlier, index) {
    if (index < earlier.length && earlier[index].id === this.rows[index]?.id) return index;
    const wasHeading = index < earlier.length && earlier[index].key === undefined;
    const sameKind = (/** @type {Row} */ row) => (row.key === undefined) === wasHeading;
    const indexes = new Map(this.rows.map((row, index) => [row.id, index]));
    // A bookmark that a correction sends to another group must not take the cursor along.
    const survives = (/** @type {Row} */ row) =>
      sameKind(row) && this.rows[indexes.get(row.id) ?? -1]?.group.label === row.group.label;
    // A renamed group has a new id, and the same bookmarks.
    const first = wasHeading && !survives(earlier[index]) && earlier[index].group.keys[0];
    const renamed = this.rows.find(({ key, group }) => key === undefined && group.keys[0] === first);
    const heir =
      renamed ?? earlier.slice(index).find(survives) ?? earlier.findLast(survives) ?? this.rows.find(sameKind);
    return (heir && indexes.get(heir.id)) ?? 0;
  }
}
