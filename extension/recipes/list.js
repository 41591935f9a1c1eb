// Each recipe's card, and the ways to make one.

import { watchRevision } from "../lib/core.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { pickFolder } from "../lib/folder-picker.js";
import { dateTime, percent, plural } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { act, attempt, messageOf } from "../lib/notify.js";
import { actionRow, notice, pageHeader } from "../lib/parts.js";
import { askRecipes } from "./ask.js";
import { importRecipe } from "./import.js";
import { folderLabel } from "./parts.js";
import { open, showEditor, showRun } from "./screens.js";

/** @import { LastRunView, RecipeCard, RecipeSource } from "../../pkg/reshelve.js" */

/** @param {HTMLElement} container */
export function mountList(container) {
  const cards = h("div", { class: "stack" }, h("p", { class: "muted", role: "status" }, "Checking…"));
  const header = pageHeader(
    "Recipes",
    "A recipe is a set of folders and rules to use again, here or on another computer.",
    h("button", { onclick: () => attempt(importRecipe) }, icon("upload"), "Import"),
    h("button", { onclick: chooseSource }, icon("plus"), "New recipe"),
  );
  fill(container, header, h("div", { class: "stack" }, open.editing?.isChanged && unsavedNotice(), cards));
  const changed = whenChanged();
  return watchRevision(async () => {
    const all = await askRecipes({ type: "list" }, "recipes").catch(messageOf);
    changed(all, () => fill(cards, typeof all === "string" ? notice("problem", all) : all.map(card)));
  });
}

function unsavedNotice() {
  const back = h("a", { class: "button quiet small", href: "#recipes/edit" }, "Continue");
  return notice("warning", "Your edits to a recipe are not saved. Editing another one discards them.", back);
}

/** @param {RecipeCard} card */
function card({ recipe, origin, last_runs, fresh }) {
  const [last, ...earlier] = last_runs;
  /** @type {(label: string, look: string, onclick: () => unknown) => HTMLElement} */
  const button = (label, look, onclick) =>
    h("button", { class: look, "data-focus": `${recipe.name} ${label}`, onclick }, label);
  const exportIt = async () => download(await askRecipes({ type: "export", recipe: recipe.id }, "file"));
  const summary = [
    plural(recipe.folders.length, "folder"),
    plural(recipe.rules.length, "rule"),
    `moves at ${percent(recipe.threshold)}`,
    recipe.titles === "tidy" ? "tidies titles" : "keeps titles",
    `revision ${recipe.revision}`,
  ];
  const badge = origin !== "own" && h("span", { class: "badge" }, origin === "starter" ? "Starter" : "Edited starter");
  const earlierRun = (/** @type {LastRunView} */ run) => {
    const props = { class: "quiet small", "aria-label": `Run again into ${run.destination.path}` };
    const again = h("button", { ...props, onclick: () => showRun(run.again) }, "Run again");
    return h("div", { class: "row muted" }, lastRun("Also run", run), again);
  };
  return h(
    "section",
    { class: "card stack recipe-card", "aria-label": recipe.name },
    h(
      "div",
      { class: "stack tight" },
      h("div", { class: "row" }, h("h2", { class: "truncate" }, recipe.name), badge),
      recipe.description && h("p", { class: "muted" }, recipe.description),
      h("p", { class: "hint" }, summary.join(" · ")),
    ),
    last && h("div", { class: "last-runs stack tight" }, lastRun("Last run", last), earlier.map(earlierRun)),
    h(
      "div",
      { class: "row wrap" },
      last && button("Run again", "primary", () => showRun(last.again)),
      button("Run into a new folder", "", () => showRun(fresh)),
      h("span", { class: "grow" }),
      button("Edit", "quiet small", () => showEditor(recipe)),
      button("Export", "quiet small", () => attempt(exportIt)),
      origin === "own" && button("Delete", "quiet small danger", () => remove(recipe, false)),
      origin === "edited_starter" && button("Restore the starter", "quiet small danger", () => remove(recipe, true)),
    ),
  );
}

/**
 * @param {string} opening
 * @param {LastRunView} run
 */
function lastRun(opening, { finished, destination, trouble }) {
  const words = [`${opening} ${dateTime(finished)} into `, folderLabel(destination)];
  return h("p", { class: "grow" }, words, trouble && h("span", { class: "hint trouble" }, trouble));
}

/**
 * @param {RecipeCard["recipe"]} recipe
 * @param {boolean} isStarter
 */
async function remove({ id, name }, isStarter) {
  const action = isStarter ? "Restore" : "Delete";
  const gone = isStarter ? "Your edits to it" : "The recipe and the record of its runs";
  const body = h("p", null, `${gone} will be gone, unless you have exported it. No bookmark or folder changes.`);
  if (await confirmDialog({ title: `${action} “${name}”?`, body, action, danger: true })) {
    await act({ type: "recipe", action: { type: "delete", recipe: id } });
  }
}

function chooseSource() {
  /** @type {(label: string, source: () => Promise<RecipeSource | null> | RecipeSource) => HTMLElement} */
  const button = (label, source) => h("button", { onclick: () => attempt(() => draft(source)) }, label);
  /** @param {() => Promise<RecipeSource | null> | RecipeSource} source */
  const draft = async (source) => {
    dialog.close();
    const from = await source();
    if (from) showEditor(await askRecipes({ type: "draft", from }, "recipe_draft"));
  };
  /** @returns {Promise<RecipeSource | null>} */
  const oneFolder = async () => {
    const place = await pickFolder({ title: "Make a recipe of the folders in" });
    return place && { type: "folders", within: place.target.base };
  };
  const dialog = openDialog({
    title: "New recipe",
    body: [
      actionRow(
        "Your folders",
        "All of them, as they are now.",
        button("From my folders", () => ({ type: "folders", within: null })),
      ),
      actionRow("Part of them", "The folders inside one folder.", button("From one folder…", oneFolder)),
      actionRow(
        "The last run",
        "The folders that it filed into.",
        button("From the last run", () => ({ type: "run" })),
      ),
      actionRow(
        "The plan",
        "The folders of a plan that waits.",
        button("From the plan", () => ({ type: "plan" })),
      ),
      actionRow(
        "Nothing yet",
        "Write your own folders.",
        button("From scratch", () => ({ type: "blank" })),
      ),
    ],
  });
  dialog.classList.add("recipe-sources");
}
