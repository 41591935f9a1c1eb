// The page's copy of one review list, kept in step with the core.

import { ask, send } from "../lib/core.js";
import { attempt } from "../lib/notify.js";

/** @import { Command, Key, List, Retitle, ReviewGroup, ReviewItem, ReviewView, Verdict } from "../../pkg/reshelve.js" */

/** @param {ReviewGroup} group */
export function groupId({ place, label }) {
  return JSON.stringify(place ? [place.target.base, place.target.new] : label);
}

export class Queue {
  /** @type {List} */
  list = "queued";
  search = "";
  /** The last reply, and the list and search that it answers. @type {ReviewView & { list: List, search: string } | undefined} */
  view;
  /** The details fetched so far. Stale ones stay until replaced, so rows do not flicker. @type {Map<Key, ReviewItem>} */
  items = new Map();
  /** Bookmarks whose decision is on its way. They are hidden at once, so the next key acts on the next one. @type {Set<Key>} */
  #leaving = new Set();
  /** @type {Set<Key>} */
  #fetched = new Set();
  #fetching = false;
  /** Once the person starts deciding, groups keep their places although their sizes change. */
  #keepOrder = false;
  #revision = 0;
  #loaded = "";
  /** Commands go one at a time, so that Undo names the decision made just before it. @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #listeners;

  /** @param {{ onGroups: () => void, onItems: () => void }} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** @returns {ReviewGroup[]} */
  get groups() {
    const groups = this.view?.groups ?? [];
    if (this.#leaving.size === 0) return groups;
    return groups
      .map((group) => ({ ...group, keys: group.keys.filter((key) => !this.#leaving.has(key)) }))
      .filter((group) => group.keys.length > 0);
  }

  /**
   * @param {List} list
   * @param {string} search
   */
  show(list, search) {
    Object.assign(this, { list, search });
    this.#keepOrder = false;
    return this.#inTurn(() => this.#load());
  }

  /** @param {number} revision */
  follow(revision) {
    this.#revision = revision;
    return this.#inTurn(() => this.#load());
  }

  /**
   * @param {Key[]} keys
   * @param {Verdict} verdict
   * @param {Retitle[]} [titles]
   * @returns {Promise<boolean>} Whether the core took it.
   */
  async decide(keys, verdict, titles = []) {
    const leaving = verdict.type === "propose" || titles.length > 0 ? [] : keys;
    this.#keepOrder = true;
    for (const key of leaving) this.#leaving.add(key);
    this.#listeners.onGroups();
    const seen = this.view?.groups ?? [];
    const taken = await this.#inTurn(async () => {
      const meant = verdict.type === "approve" || verdict.type === "reject" ? this.#stillAsSeen(keys, seen) : keys;
      return meant.length > 0 && this.#change({ type: "decide", keys: meant, verdict, titles });
    });
    const anyStays = this.view?.groups.some((group) => group.keys.some((key) => this.#leaving.has(key)));
    for (const key of leaving) this.#leaving.delete(key);
    if (anyStays) this.#listeners.onGroups();
    return taken ?? false;
  }

  /** @returns {Promise<Key | undefined>} The first bookmark that came back to the list. */
  undo() {
    return this.#inTurn(async () => {
      const step = this.view?.last_decision?.step;
      if (step === undefined) return undefined;
      const before = new Set(this.#keys());
      await this.#change({ type: "undo", what: { type: "step", step } });
      return this.#keys().find((key) => !before.has(key));
    });
  }

  /**
   * Fetches the details that are missing. A fast scroll asks once for where it is now, not for all it passed.
   * @param {Key[]} wanted
   */
  async need(wanted) {
    const keys = wanted.filter((key) => !this.#fetched.has(key));
    if (keys.length === 0 || this.#fetching) return;
    for (const key of keys) this.#fetched.add(key);
    this.#fetching = true;
    const items = await attempt(() => ask({ type: "review_items", keys }, "items"));
    this.#fetching = false;
    for (const item of items ?? []) this.items.set(item.key, item);
    this.#listeners.onItems();
  }

  /**
   * Leaves out those that a correction, pressed just before, has given a proposal that the person has not seen.
   * @param {Key[]} keys
   * @param {ReviewGroup[]} seen
   */
  #stillAsSeen(keys, seen) {
    const groups = this.view?.groups ?? [];
    if (groups === seen) return keys;
    const labels = (/** @type {ReviewGroup[]} */ groups) =>
      new Map(groups.flatMap(({ keys, label }) => keys.map((key) => [key, label])));
    const [then, now] = [labels(seen), labels(groups)];
    return keys.filter((key) => !then.has(key) || !now.has(key) || then.get(key) === now.get(key));
  }

  #keys() {
    return this.view?.groups.flatMap((group) => group.keys) ?? [];
  }

  /**
   * @template Value
   * @param {() => Promise<Value>} task
   */
  #inTurn(task) {
    const result = this.#turn.then(() => attempt(task));
    this.#turn = result;
    return result;
  }

  /** @param {Command} command */
  async #change(command) {
    const reply = await send(command);
    if (reply.type === "status") this.#revision = reply.value.revision;
    this.#loaded = "";
    await this.#load();
    return true;
  }

  async #load() {
    const { list, search } = this;
    const wanted = JSON.stringify([list, search, this.#revision]);
    if (wanted === this.#loaded) return;
    const view = await ask({ type: "review", list, search }, "review");
    const groups = this.#keepOrder ? inOrderOf(this.view?.groups ?? [], view.groups) : view.groups;
    this.view = { ...view, groups, list, search };
    this.#loaded = wanted;
    this.#fetched.clear();
    this.#listeners.onGroups();
  }
}

/**
 * Sorts `groups` as `earlier` was. A renamed group takes the place of the one its bookmarks came from, and any other
 * newcomer follows the group that the core put before it.
 * @param {ReviewGroup[]} earlier
 * @param {ReviewGroup[]} groups
 */
function inOrderOf(earlier, groups) {
  const places = new Map(earlier.map((group, place) => [groupId(group), place]));
  let last = -1;
  const placed = groups.map((group) => {
    const place = places.get(groupId(group)) ?? earlier.findIndex(({ keys }) => keys.includes(group.keys[0]));
    if (place >= 0) last = place;
    return { group, place: last };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ group }) => group);
}
