// Tells the core of new bookmarks and imports, while File on save is on. This runs in the background.

/** @import { Command, Status } from "../../pkg/reshelve.js" */

/**
 * Call it as the worker starts, and pass each status to the result.
 * @param {(command: Command) => unknown} send
 * @returns {(status: Status) => void}
 */
export function watchArrivals(send) {
  // Until the core has said, the event that woke the worker may be one that it wants.
  let wanted = true;

  /** @type {(id: string, node: chrome.bookmarks.BookmarkTreeNode) => void} */
  const created = (id, { parentId: parent = "", title, url, dateAdded = 0 }) => {
    if (wanted && url) send({ type: "created", bookmark: { id, parent, title, url, age: Date.now() - dateAdded } });
  };
  const { onCreated, onImportBegan, onImportEnded } = chrome.bookmarks;
  onCreated.addListener(created);
  onImportBegan?.addListener(() => send({ type: "importing", active: true }));
  onImportEnded?.addListener(() => send({ type: "importing", active: false }));

  return ({ file_on_save, flavor }) => {
    wanted = file_on_save;
    // With no listener a new bookmark does not even wake the worker. Firefox wakes only for those added at its start.
    if (flavor === "firefox" || wanted === onCreated.hasListener(created)) return;
    if (wanted) onCreated.addListener(created);
    else onCreated.removeListener(created);
  };
}
