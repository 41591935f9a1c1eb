// The Bookmarks route: a read-only tree with search. Firefox gives an extension no way to open its own library.

import { ask, liveView } from "../lib/core.js";
import { debounce, fill, h, webLink, whenChanged } from "../lib/dom.js";
import { count, plural, titleOf } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/notify.js";
import { emptyState, fold, longList, pageHeader } from "../lib/parts.js";

/** @import { Key, NodeView } from "../../pkg/reshelve.js" */
/** @typedef {NodeView & { children?: Branch[] }} Branch An open folder has children. */

/** @param {HTMLElement} container */
export function mount(container) {
  /** The folders that the person has opened or closed. Roots start open, and the rest closed. */
  const toggled = /** @type {Set<Key>} */ (new Set());
  /** @type {Map<Key, { shown: number }>} */
  const extents = new Map();
  const search = h("input", {
    type: "search",
    placeholder: "Search titles and addresses",
    "aria-label": "Search bookmarks",
  });
  const found = h("p", { class: "hint bookmarks-found", role: "status" });
  const content = h("div", { class: "card bookmark-tree" });
  const changed = whenChanged();
  const view = liveView(() => attempt(load));
  search.addEventListener("input", debounce(view.reload, 120));
  fill(container, pageHeader("Bookmarks", "Your bookmarks as they are now.", search), found, content);

  async function load() {
    const text = search.value.trim();
    const nodes = text ? await ask({ type: "search", text }, "nodes") : await branches(null);
    changed([Boolean(text), nodes], () => {
      fill(found, text && nodes.length > 0 && `Showing ${plural(nodes.length, "match", "matches")}`);
      fill(content, text ? matches(nodes) : h("ul", { class: "plain" }, nodes.map(row)));
    });
  }

  /**
   * @param {Key | null} folder
   * @returns {Promise<Branch[]>}
   */
  async function branches(folder) {
    const nodes = await ask({ type: "browse", folder }, "nodes");
    const isOpen = (/** @type {NodeView} */ { key, bookmarks }) =>
      bookmarks !== null && toggled.has(key) !== (folder === null);
    return Promise.all(
      nodes.map(async (node) => (isOpen(node) ? { ...node, children: await branches(node.key) } : node)),
    );
  }

  /**
   * @param {Branch} node
   * @returns {HTMLLIElement}
   */
  function row(node) {
    const { key, title, url, bookmarks, children } = node;
    if (url !== null) return bookmarkRow(node, url);
    if (bookmarks === null) return h("li", null, h("hr"));

    const extent = extents.get(key) ?? { shown: 200 };
    extents.set(key, extent);
    const summary = [
      icon("folder"),
      h("span", { class: "truncate" }, titleOf(title)),
      h("span", { class: "hint" }, count(bookmarks)),
    ];
    const body =
      children && (children.length > 0 ? longList(children, row, extent) : h("div", { class: "hint" }, "Empty"));
    const toggle = () => {
      if (!toggled.delete(key)) toggled.add(key);
      view.reload();
    };
    return h("li", null, fold(String(key), summary, body, toggle));
  }

  return view.stop;
}

/** @param {NodeView[]} nodes */
function matches(nodes) {
  if (nodes.length === 0) return emptyState("search", "No bookmark matches", "Try fewer or shorter words.");
  return longList(nodes, (node) => bookmarkRow(node, node.folder));
}

/**
 * @param {NodeView} node
 * @param {string} detail
 */
function bookmarkRow({ title, url }, detail) {
  return h(
    "li",
    { class: "bookmark row" },
    icon("bookmark"),
    webLink(url ?? "", { class: "title truncate" }, titleOf(title)),
    // An address can run to tens of thousands of characters.
    h("span", { class: "grow hint truncate" }, detail.replace(/^https?:\/\/(www\.)?|\/$/g, "").slice(0, 200)),
  );
}
