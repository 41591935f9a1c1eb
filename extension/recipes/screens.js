// What the run form and the editor are open on. It outlives a visit to another page, and keeps ids out of the address.

/** @import { Recipe, RunChoices } from "../../pkg/reshelve.js" */
/** @typedef {{ recipe: Recipe, isChanged: boolean }} Editing */

/** @type {{ choices?: RunChoices, editing?: Editing }} */
export const open = {};

addEventListener("beforeunload", (event) => open.editing?.isChanged && event.preventDefault());

/** @param {RunChoices} choices */
export function showRun(choices) {
  open.choices = structuredClone(choices);
  go("#recipes/run");
}

/** @param {Recipe} recipe */
export function showEditor(recipe) {
  open.editing = { recipe: structuredClone(recipe), isChanged: false };
  go("#recipes/edit");
}

/** @param {keyof typeof open} screen */
export function close(screen) {
  delete open[screen];
  go("#recipes");
}

/** @param {string} hash */
function go(hash) {
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}
