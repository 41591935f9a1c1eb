// The keyboard: one table gives both the shortcuts and their legend.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/** @import { Key, List } from "../../pkg/reshelve.js" */
/** @import { Row } from "./cursor.js" */
/** @import { Grid } from "./grid.js" */
/** @import { RowAction } from "./rows.js" */

/**
 * @typedef {object} Screen What the shortcuts drive.
 * @property {Grid} grid
 * @property {() => unknown} undo
 * @property {() => unknown} search
 * @property {() => unknown} acceptOffer
 * @property {(step: number) => unknown} switchList
 */

/**
 * @typedef {object} Shortcut
 * @property {Record<string, (screen: Screen) => unknown>} keys Named as `nameOf` names them.
 * @property {string[]} shown
 * @property {string} text
 * @property {string} [brief] Its word in the legend that is always in view.
 * @property {List[]} [lists] Where it applies, if not everywhere.
 */

const COMMAND = /Mac/.test(navigator.platform) ? "⌘" : "Ctrl";

/** @type {(change: (grid: Grid) => unknown) => (screen: Screen) => void} */
const inGrid =
  (change) =>
  ({ grid }) => {
    change(grid);
    grid.focus();
    grid.draw({ reveal: true });
  };
/**
 * A row that has been scrolled away is only brought back, so that nothing is decided unseen.
 * @type {(action: RowAction, keysOf?: (row: Row) => Key[]) => (screen: Screen) => void}
 */
const act = (action, keysOf) =>
  inGrid((grid) => {
    const { row, keys } = grid.cursor;
    if (row && grid.showsCursor) grid.act(action, row, keysOf?.(row) ?? keys);
  });
/** @param {number} rows */
const step = (rows) => inGrid(({ cursor }) => cursor.moveTo(cursor.index + rows));
/** @param {number} rows */
const extend = (rows) => inGrid(({ cursor }) => cursor.extendTo(cursor.index + rows));
/** @param {number} pages */
const page = (pages) => inGrid(({ cursor, pageSize }) => cursor.moveTo(cursor.index + pages * pageSize));
/** @param {number} index */
const jump = (index) => inGrid(({ cursor }) => cursor.moveTo(index));
/** @param {boolean} folded */
const fold = (folded) => inGrid(({ cursor }) => cursor.row && cursor.fold(cursor.row.group, folded));
const approveGroup = act("approve", ({ group }) => group.keys);
const nextGroup = inGrid(({ cursor }) => {
  const next = cursor.rows.findIndex(({ key }, index) => key === undefined && index > cursor.index);
  if (next >= 0) cursor.moveTo(next);
});
const selectAll = inGrid(({ cursor }) =>
  cursor.toggle(cursor.rows.flatMap((row) => (row.key === undefined ? row.group.keys : []))),
);
const open = inGrid(({ element }) => /** @type {HTMLElement | null} */ (element.querySelector(".active a"))?.click());

/** @type {Shortcut[]} */
const SHORTCUTS = [
  {
    keys: { ArrowUp: step(-1), ArrowDown: step(1), k: step(-1), j: step(1) },
    shown: ["↑", "↓"],
    text: "Previous or next row (also K and J)",
    brief: "step",
  },
  { keys: { PageUp: page(-1), PageDown: page(1) }, shown: ["PgUp", "PgDn"], text: "Previous or next screenful" },
  { keys: { Home: jump(0), End: jump(Infinity) }, shown: ["Home", "End"], text: "First or last row" },
  { keys: { n: nextGroup }, shown: ["N"], text: "Next group" },
  { keys: { ArrowLeft: fold(true), ArrowRight: fold(false) }, shown: ["←", "→"], text: "Fold or unfold the group" },
  {
    keys: { " ": act("select"), x: act("select") },
    shown: ["Space"],
    text: "Select the row (also X)",
    brief: "select",
  },
  {
    keys: { "Shift+ArrowUp": extend(-1), "Shift+ArrowDown": extend(1) },
    shown: ["Shift+↑↓"],
    text: "Select while stepping",
  },
  { keys: { "Ctrl+a": selectAll }, shown: [`${COMMAND}+A`], text: "Select all" },
  { keys: { Escape: inGrid(({ cursor }) => cursor.selected.clear()) }, shown: ["Esc"], text: "Select none" },
  {
    keys: { a: act("approve") },
    shown: ["A"],
    text: "Approve the selection, or else the row",
    brief: "approve",
    lists: ["queued"],
  },
  {
    keys: { "Shift+a": approveGroup },
    shown: ["Shift+A"],
    text: "Approve the row’s whole group",
    brief: "group",
    lists: ["queued"],
  },
  {
    keys: { r: act("reject") },
    shown: ["R"],
    text: "Reject: it stays, and that folder is not suggested again",
    brief: "reject",
    lists: ["queued"],
  },
  { keys: { p: act("putBack") }, shown: ["P"], text: "Put back", brief: "put back", lists: ["moved"] },
  { keys: { m: act("move") }, shown: ["M"], text: "Move to any folder", brief: "move" },
  {
    keys: { 1: act("first"), 2: act("second") },
    shown: ["1", "2"],
    text: "Move to the first or second other folder",
    brief: "other folder",
  },
  {
    keys: { e: act("edit"), F2: act("edit") },
    shown: ["E"],
    text: "Edit the title, or rename a new folder",
    lists: ["queued", "moved"],
  },
  { keys: { t: act("keepTitle") }, shown: ["T"], text: "Keep the old title", lists: ["queued", "moved"] },
  { keys: { o: open }, shown: ["O"], text: "Open the bookmark" },
  { keys: { y: (screen) => screen.acceptOffer() }, shown: ["Y"], text: "Accept the offer below the list" },
  { keys: { "Ctrl+z": (screen) => screen.undo() }, shown: [`${COMMAND}+Z`], text: "Undo the last decision" },
  { keys: { "/": (screen) => screen.search() }, shown: ["/"], text: "Search" },
  {
    keys: { "[": (screen) => screen.switchList(-1), "]": (screen) => screen.switchList(1) },
    shown: ["[", "]"],
    text: "Previous or next list",
  },
  { keys: { "?": showAll }, shown: ["?"], text: "These shortcuts" },
];

/** @param {List} list */
const shortcutsOf = (list) => SHORTCUTS.filter(({ lists }) => !lists || lists.includes(list));

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  // Layouts differ in the modifiers that a digit or a sign takes, so only the character counts.
  if (/^[^a-z ]$/i.test(key) && !metaKey && ctrlKey === altKey) return key;
  const modifiers = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  return [...modifiers, key.length === 1 ? key.toLowerCase() : key].join("+");
}

/**
 * @param {KeyboardEvent} event
 * @param {List} list
 * @param {Screen} screen
 */
export function runShortcut(event, list, screen) {
  const { target } = event;
  if (event.defaultPrevented || !(target instanceof Element) || target.closest("dialog, [type=search]")) return;
  if (event.key === " " && target.closest("button")) return;
  const name = nameOf(event);
  const run = shortcutsOf(list).find(({ keys }) => Object.hasOwn(keys, name))?.keys[name];
  if (!run) return;
  event.preventDefault();
  run(screen);
}

/** @param {string[]} shown */
function caps(shown) {
  return shown.map((key) => h("kbd", null, key));
}

/** @param {List} list */
export function legend(list) {
  const main = shortcutsOf(list).filter(({ brief }) => brief);
  return [
    ...main.map(({ shown, brief }) => h("span", { class: "row" }, caps(shown), brief)),
    h("button", { class: "quiet small", onclick: showAll }, caps(["?"]), "All shortcuts"),
  ];
}

function showAll() {
  const lines = SHORTCUTS.map(({ shown, text }) =>
    h("div", null, h("dt", { class: "row" }, caps(shown)), h("dd", null, text)),
  );
  openDialog({ title: "Keyboard shortcuts", body: h("dl", { class: "review-shortcuts" }, lines), closeLabel: "Close" });
}
