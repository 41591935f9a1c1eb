// Numbers, dates and folders as people read them.

/** @import { Place, Tally } from "../../pkg/reshelve.js" */

// The core's sentences are English, and write 3,555. Numbers beside them should match.
const NUMBER = new Intl.NumberFormat("en");
/** Made at first use: loading the calendar would double the time that the popup first takes. @type {Intl.DateTimeFormat | undefined} */
let dates;

/** @param {number} number */
export function count(number) {
  return NUMBER.format(number);
}

/**
 * Such as "1 bookmark" or "1,200 bookmarks".
 * @param {number} number
 * @param {string} one
 * @param {string} [many]
 */
export function plural(number, one, many = `${one}s`) {
  return `${count(number)} ${number === 1 ? one : many}`;
}

/**
 * Rounds down, so that what falls just short of the threshold does not seem to meet it.
 * @param {number} share From 0 to 1.
 */
export function percent(share) {
  // In floating point, 0.58 * 100 is a little under 58.
  return `${Math.floor(share * 100 + 1e-4)}%`;
}

/** @param {number} millis Since the Unix epoch. */
export function dateTime(millis) {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(millis);
}

/**
 * Toolbar items are often left without a title.
 * @param {string} title
 */
export function titleOf(title) {
  return title.trim() || "(no title)";
}

/**
 * The folder's own name.
 * @param {Place} place
 */
export function placeName({ root, path }) {
  return titleOf(path.at(-1) ?? root);
}

/**
 * The whole path from the root. Names can hold "/", so another mark divides them.
 * @param {Place} place
 */
export function placePath({ root, path }) {
  return [root, ...path].map(titleOf).join(" › ");
}

/**
 * Such as "12 moved · 3 renamed · 1 folder created".
 * @param {Tally} tally
 */
export function tallyText({ moved, reordered, renamed, created, removed, brought_back }) {
  const parts = [
    moved > 0 && `${count(moved)} moved`,
    reordered > 0 && `${count(reordered)} reordered`,
    renamed > 0 && `${count(renamed)} renamed`,
    created > 0 && `${plural(created, "folder")} created`,
    removed > 0 && `${plural(removed, "folder")} removed`,
    brought_back > 0 && `${count(brought_back)} brought back`,
  ];
  return parts.filter(Boolean).join(" · ") || "No changes";
}
