// The Recipes page: the list at #recipes, the run form at #recipes/run, and the editor at #recipes/edit.
// Other pages link to #recipes/new/run and #recipes/new/plan, which open the editor on a draft.

import { fill, h } from "../lib/dom.js";
import { attempt } from "../lib/notify.js";
import { askRecipes } from "./ask.js";
import { mountEditor } from "./editor.js";
import { mountList } from "./list.js";
import { mountRun } from "./run.js";
import { open } from "./screens.js";

/** @param {HTMLElement} container */
export function mount(container) {
  container.className = "recipes";
  let unmount = () => {};

  async function show() {
    const [route, screen, type] = location.hash.split("/");
    if (route !== "#recipes") return;
    if (screen === "new" && (type === "run" || type === "plan")) {
      const recipe = await attempt(() => askRecipes({ type: "draft", from: { type } }, "recipe_draft"));
      if (recipe) open.editing = { recipe, isChanged: false };
      return container.isConnected && location.replace(recipe ? "#recipes/edit" : "#recipes");
    }
    unmount();
    const element = h("div");
    fill(container, element);
    scrollTo(0, 0);
    container.parentElement?.focus({ preventScroll: true });
    if (screen === "run" && open.choices) unmount = mountRun(element, open.choices);
    else if (screen === "edit" && open.editing) unmount = mountEditor(element, open.editing);
    else unmount = mountList(element);
  }

  addEventListener("hashchange", show);
  show();
  return () => {
    removeEventListener("hashchange", show);
    unmount();
  };
}
