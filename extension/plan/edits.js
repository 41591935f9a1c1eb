// Turns what the person does in the tree into edits of the plan, asking for a folder or a name where one is needed.

import { pickFolder } from "../lib/folder-picker.js";
import { titleOf } from "../lib/format.js";
import { askText } from "../review/ask-text.js";

/** @import { Edit, OutlineFolder, OutlineItem, Place, Target } from "../../pkg/reshelve.js" */
/** @typedef {ReturnType<typeof treeEdits>} TreeEdits */

/**
 * @param {(edit: Edit) => Promise<unknown>} edit
 * @param {() => Place[]} proposed The folders that exist only in the plan.
 */
export function treeEdits(edit, proposed) {
  /** @type {(title: string, editFor: (target: Target) => Edit) => Promise<void>} */
  const editWithFolder = async (title, editFor) => {
    const place = await pickFolder({ title, allowNew: true, extra: proposed() });
    if (place) await edit(editFor(place.target));
  };
  return {
    /** @type {(folder: OutlineFolder, apply: boolean) => unknown} */
    includeFolder: ({ target }, apply) => edit({ type: "include_folder", folder: target, apply }),

    /** @param {OutlineFolder} folder */
    async rename({ target, name: value }) {
      const name = await askText({ title: "Rename the new folder", label: "Name", value, action: "Rename" });
      if (name !== null && name !== value) await edit({ type: "rename", folder: target, name });
    },

    /** @param {OutlineFolder} folder */
    moveFolder: ({ target, name }) =>
      editWithFolder(`Put “${titleOf(name)}” inside`, (into) => ({ type: "move_folder", folder: target, into })),

    /** @param {OutlineFolder} folder */
    merge: ({ target, name }) =>
      editWithFolder(`Send what is bound for “${titleOf(name)}” to`, (into) => ({
        type: "merge",
        folder: target,
        into,
      })),

    /** @type {(item: OutlineItem, apply: boolean) => unknown} */
    include: ({ key }, apply) => edit({ type: "include", keys: [key], apply }),

    /** @param {OutlineItem} item */
    move: ({ key, title }) =>
      editWithFolder(`Send “${titleOf(title)}” to`, (to) => ({ type: "move", keys: [key], to })),

    /** @type {(item: OutlineItem, folder: OutlineFolder) => unknown} */
    planAgain: ({ key }, { target }) => edit({ type: "move", keys: [key], to: target }),

    /** @param {OutlineItem} item */
    async retitle(item) {
      const value = item.new_title ?? item.title;
      const title = await askText({ title: "Edit the title", label: "Title", value, action: "Save" });
      if (title !== null && title !== value) await edit({ type: "retitle", key: item.key, title });
    },

    /** @param {OutlineItem} item */
    keepTitle: ({ key }) => edit({ type: "retitle", key, title: null }),
  };
}
