// A type-ahead dialog for choosing a folder.

import { ask } from "./core.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { count, placeName, placePath, plural } from "./format.js";
import { icon } from "./icons.js";
import { messageOf } from "./notify.js";

/** @import { FolderView, Place } from "../../pkg/reshelve.js" */
/** @typedef {{ place: Place, note: string, name: string, path: string }} Entry Its name and path are folded. */

/** Typing narrows the list faster than scrolling would. */
const MAX_SHOWN = 100;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 7, PageUp: -7 };

/**
 * @param {object} options
 * @param {string} options.title
 * @param {boolean} [options.allowNew] Offers what was typed as a new folder, and then asks where that goes.
 * @param {Place[]} [options.extra] Listed first, such as folders that are only proposed so far.
 * @returns {Promise<Place | null>} Null if the person cancels.
 */
export async function pickFolder({ title, allowNew = false, extra = [] }) {
  const entries = ask({ type: "folders" }, "folders").then((folders) => entriesOf(folders, extra));
  const picked = await choose(title, entries, allowNew);
  if (typeof picked !== "string") return picked;

  const parent = await choose(`Where should “${picked}” go?`, entries.then(homeFirst), false);
  if (!parent || typeof parent === "string") return null;
  const { target, root, path } = parent;
  return { target: { base: target.base, new: [...target.new, picked] }, root, path: [...path, picked] };
}

/**
 * @param {FolderView[]} folders
 * @param {Place[]} extra
 * @returns {Entry[]}
 */
function entriesOf(folders, extra) {
  const notes = new Map(extra.map((place) => [idOf(place), { place, note: "new" }]));
  for (const { place, bookmarks, locked } of folders) {
    if (!locked) notes.set(idOf(place), { place, note: plural(bookmarks, "bookmark") });
  }
  return [...notes.values()].map(({ place, note }) => ({
    place,
    note,
    name: fold(placeName(place)),
    path: fold(placePath(place)),
  }));
}

/**
 * Puts the usual home of new folders first, so that Enter accepts it.
 * @param {Entry[]} entries
 */
async function homeFirst(entries) {
  const { home } = await ask({ type: "settings" }, "settings");
  const isHome = (/** @type {Entry} */ { place }) => Number(!!home && idOf(place) === idOf(home));
  return entries.toSorted((a, b) => isHome(b) - isHome(a));
}

/** @param {Place} place */
function idOf({ target }) {
  return JSON.stringify([target.base, target.new]);
}

/**
 * Drops case and accents.
 * @param {string} text
 */
function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();
}

/**
 * The folders whose path holds every word, with those whose own name fits best first.
 * @param {Entry[]} entries
 * @param {string} text
 */
function matching(entries, text) {
  const words = fold(text)
    .split(/[\s/›]+/)
    .filter(Boolean);
  const last = words.at(-1);
  if (!last) return entries;
  const whole = words.join(" ");
  const fit = (/** @type {Entry} */ { name }) =>
    Number(name === whole) * 4 + Number(name.startsWith(last)) * 2 + Number(name.includes(last));
  return entries.filter(({ path }) => words.every((word) => path.includes(word))).sort((a, b) => fit(b) - fit(a));
}

/**
 * The dialog opens before the folders arrive, so that no keystroke is lost.
 * @param {string} title
 * @param {Promise<Entry[]>} entries
 * @param {boolean} allowNew
 * @returns {Promise<Place | string | null>} A string is the name of a new folder.
 */
function choose(title, entries, allowNew) {
  /** @type {(Entry | string)[]} */
  let options = [];
  let active = 0;
  /** @type {Place | string | null} */
  let picked = null;

  const input = h("input", {
    role: "combobox",
    autofocus: true,
    autocomplete: "off",
    spellcheck: "false",
    placeholder: allowNew ? "Find a folder, or name a new one" : "Find a folder",
    "aria-label": "Folder",
    "aria-controls": "picker-options",
    "aria-expanded": true,
    oninput: draw,
    onkeydown,
  });
  const list = h("ul", { id: "picker-options", class: "plain", role: "listbox", "aria-label": "Folders" });
  const summary = h("p", { class: "hint", role: "status" }, "Reading your folders…");
  const dialog = openDialog({ title, body: [input, list, summary] });
  dialog.classList.add("picker");
  let drawn = Promise.resolve();
  draw();

  function draw() {
    drawn = entries.then(show, (error) => fill(summary, messageOf(error)));
  }

  /** @param {Entry[]} all */
  function show(all) {
    const text = input.value.trim();
    const found = matching(all, text);
    options = [...found.slice(0, MAX_SHOWN), ...(allowNew && text ? [text] : [])];
    fill(
      list,
      options.map((option, index) => optionRow(option, index, () => accept(index))),
    );
    const rest = found.length > MAX_SHOWN ? ` Showing ${count(MAX_SHOWN)}: type to narrow them.` : "";
    fill(summary, found.length ? `${plural(found.length, "folder")}.${rest}` : "No folder matches.");
    activate(0);
  }

  /** @param {number} index */
  function activate(index) {
    list.children[active]?.setAttribute("aria-selected", "false");
    active = index;
    const row = list.children[active];
    row?.setAttribute("aria-selected", "true");
    row?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", row?.id ?? "");
  }

  /** @param {number} index */
  function accept(index) {
    const option = options[index];
    if (!option) return;
    picked = typeof option === "string" ? option : option.place;
    dialog.close();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = STEPS[event.key];
    if (event.isComposing || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    // Up from the first row reaches the last, which is where a new folder is offered.
    if (step === -1 && active === 0) activate(options.length - 1);
    else if (step) activate(Math.max(0, Math.min(options.length - 1, active + step)));
    else drawn.then(() => accept(active));
  }

  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(picked)));
}

/**
 * @param {Entry | string} option
 * @param {number} index
 * @param {() => void} onclick
 */
function optionRow(option, index, onclick) {
  const props = { id: `picker-option-${index}`, class: "row", role: "option", "aria-selected": false, onclick };
  if (typeof option === "string") {
    return h("li", props, icon("plus"), h("span", { class: "truncate" }, `New folder “${option}”`));
  }
  const { place, note } = option;
  const parent = place.path.length > 0 && placePath({ ...place, path: place.path.slice(0, -1) });
  const words = h(
    "div",
    { class: "grow", title: placePath(place) },
    h("div", { class: "truncate" }, placeName(place)),
    parent && h("div", { class: "hint truncate" }, parent),
  );
  return h("li", props, icon("folder"), words, h("span", { class: "hint" }, note));
}
