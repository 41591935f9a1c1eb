// Turns what the person does into review decisions, asking for a folder or a name where one is needed.

import { placeName, plural } from "../lib/format.js";
import { pickFolder } from "../lib/folder-picker.js";
import { askText } from "./ask-text.js";

/** @import { Key, List, Place, ReviewGroup, ReviewItem } from "../../pkg/reshelve.js" */
/** @import { Row } from "./cursor.js" */
/** @import { Queue } from "./queue.js" */

/** @typedef {"approve" | "reject" | "putBack" | "move"} Verb */

/** What can be done to any bookmarks of each list. @type {Record<List, Verb[]>} */
export const VERBS = { queued: ["approve", "reject", "move"], moved: ["putBack", "move"], skipped: ["move"] };

/**
 * @param {Verb} verb
 * @param {List} list
 */
export function verbLabel(verb, list) {
  const move = list === "skipped" ? "File in…" : "Move elsewhere…";
  return { approve: "Approve", reject: "Reject", putBack: "Put back", move }[verb];
}

export class Decisions {
  /** The latest decision, if it sent one bookmark to a folder of the person's choosing. @type {{ item: ReviewItem, place: Place } | undefined} */
  correction;
  /** Called when there is a new correction. */
  onCorrection = () => {};
  #queue;

  /** @param {Queue} queue */
  constructor(queue) {
    this.#queue = queue;
  }

  /**
   * Does nothing if the verb is not one of this list's.
   * @param {Verb} verb
   * @param {Key[]} keys
   */
  async apply(verb, keys) {
    const list = this.#queue.view?.list;
    if (!list || !VERBS[list].includes(verb) || keys.length === 0) return;
    if (verb === "move") return this.#move(keys);
    this.correction = undefined;
    await this.#queue.decide(keys, { type: verb === "putBack" ? "put_back" : verb });
  }

  /**
   * @param {Key[]} keys
   * @param {Place} place
   */
  async moveTo(keys, place) {
    const item = keys.length === 1 ? this.#queue.items.get(keys[0]) : undefined;
    this.correction = undefined;
    const taken = await this.#queue.decide(keys, { type: "move_to", target: place.target });
    if (taken && item) this.correction = { item, place };
    this.onCorrection();
  }

  /**
   * @param {Row} row
   * @param {number} number From 0.
   */
  async takeAlternative(row, number) {
    const item = this.#itemOf(row);
    if (item?.alternatives[number]) await this.moveTo([item.key], item.alternatives[number]);
  }

  /** @param {Row} row Renames a proposed folder, or edits a bookmark's title. */
  async edit(row) {
    if (row.key === undefined) return this.#renameFolder(row.group);
    const item = this.#itemOf(row);
    if (!item || !row.group.place) return;
    const value = item.new_title ?? item.title;
    const hint = item.new_title === null ? undefined : `Its own title is “${item.title}”.`;
    const title = await askText({ title: "Edit the title", label: "Title", value, hint, action: "Save" });
    if (title !== null && title !== value) await this.#retitle(item, row.group.place, title);
  }

  /** @param {Row} row */
  async keepTitle(row) {
    const item = this.#itemOf(row);
    if (item && item.new_title !== null && row.group.place) await this.#retitle(item, row.group.place, item.title);
  }

  undo() {
    this.correction = undefined;
    return this.#queue.undo();
  }

  /** @param {Row} row */
  #itemOf({ key }) {
    return key === undefined ? undefined : this.#queue.items.get(key);
  }

  /** @param {Key[]} keys */
  async #move(keys) {
    const extra = this.#queue.groups.flatMap(({ place }) => (place?.target.new.length ? [place] : []));
    const place = await pickFolder({ title: `Move ${plural(keys.length, "bookmark")} to`, allowNew: true, extra });
    if (place) await this.moveTo(keys, place);
  }

  /** @param {ReviewGroup} group */
  async #renameFolder({ place, keys }) {
    if (!place?.target.new.length) return;
    const hint = "Nothing moves until you approve.";
    const value = placeName(place);
    const name = await askText({ title: "Rename the new folder", label: "Name", value, hint, action: "Rename" });
    if (name === null || name === value) return;
    await this.#queue.decide(keys, {
      type: "propose",
      target: { ...place.target, new: place.target.new.with(-1, name) },
    });
  }

  /**
   * The folder stays as it is, proposed or real.
   * @param {ReviewItem} item
   * @param {Place} place
   * @param {string} title
   */
  #retitle({ key }, { target }, title) {
    const type = this.#queue.view?.list === "queued" ? "propose" : "move_to";
    return this.#queue.decide([key], { type, target }, [{ key, title }]);
  }
}
