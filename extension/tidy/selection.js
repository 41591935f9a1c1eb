// What the person has chosen on the Duplicates page. It goes by members' keys, so it outlasts changes to a group.

/** @import { Choice, Choices, Duplicate, DuplicateGroup, DuplicatesView, Key } from "../../pkg/reshelve.js" */

export class Selection {
  /** @type {Set<Key>} */
  #unticked = new Set();
  /** @type {Set<Key>} */
  #kept = new Set();

  /** @param {Duplicate[]} members */
  isTicked(members) {
    return !members.some(({ key }) => this.#unticked.has(key));
  }

  /**
   * @param {Duplicate[]} members
   * @param {boolean} ticked
   */
  tick(members, ticked) {
    for (const { key } of members) this.#unticked[ticked ? "delete" : "add"](key);
  }

  /** @param {DuplicateGroup} group */
  keeper({ members }) {
    return members.find(({ key }) => this.#kept.has(key)) ?? members[0];
  }

  /**
   * @param {DuplicateGroup} group
   * @param {Duplicate} member
   */
  keep({ members }, member) {
    for (const { key } of members) this.#kept.delete(key);
    this.#kept.add(member.key);
  }

  /**
   * Those of a group that would go.
   * @param {DuplicateGroup} group
   */
  extras(group) {
    const keeper = this.keeper(group);
    return this.isTicked(group.members) ? group.members.filter((member) => member !== keeper && !member.stays) : [];
  }

  /**
   * @param {DuplicatesView} view
   * @returns {Choices}
   */
  choices({ copies, namesakes, empty }) {
    /** @type {(groups: DuplicateGroup[]) => Choice[]} */
    const chosen = (groups) =>
      groups
        .map((group) => ({ keep: this.keeper(group).key, extras: this.extras(group).map(({ key }) => key) }))
        .filter(({ extras }) => extras.length > 0);
    const folders = empty.filter((folder) => this.isTicked([folder])).map(({ key }) => key);
    return { copies: chosen(copies), namesakes: chosen(namesakes), empty: folders };
  }
}
