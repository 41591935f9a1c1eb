// Sums over a plan's outline.

/** @import { ItemStatus, Outline, OutlineFolder, Place, PlanView } from "../../pkg/reshelve.js" */
/** @typedef {Record<ItemStatus, number>} Tally */

/**
 * @typedef {object} Branch A folder with what the outline leaves implicit.
 * @property {string} id
 * @property {OutlineFolder} folder
 * @property {Place} place
 * @property {Tally} tally The items bound for it and below it.
 */

/** @returns {Tally} */
const emptyTally = () => ({ pending: 0, left_out: 0, done: 0, changed: 0, missing: 0 });

/**
 * @param {Outline} outline
 * @returns {{ branches: Branch[], tally: Tally }}
 */
export function branchesOf({ folders }) {
  const tally = emptyTally();
  /** The present folder and those above it. @type {Branch[]} */
  const lineage = [];
  const branches = folders.map((folder) => {
    lineage.length = folder.depth;
    const [root, ...path] = [...lineage.map((above) => above.folder.name), folder.name];
    const { target } = folder;
    const branch = {
      id: JSON.stringify([target.base, target.new]),
      folder,
      place: { target, root, path },
      tally: emptyTally(),
    };
    lineage.push(branch);
    for (const { status } of folder.items) {
      tally[status]++;
      for (const above of lineage) above.tally[status]++;
    }
    return branch;
  });
  return { branches, tally };
}

/** @param {Branch} branch Whether the plan has anything to do with it. */
export function isTouched({ folder, tally }) {
  return folder.before !== folder.after || Object.values(tally).some((number) => number > 0);
}

/** @param {PlanView} plan */
export function newFolders({ outline }) {
  return outline.folders.filter((folder) => folder.is_new && folder.arriving > 0).length;
}
