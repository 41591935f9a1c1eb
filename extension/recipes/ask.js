// The recipe commands, which travel inside one command.

import { ask } from "../lib/core.js";

/** @import { RecipeCommand, Reply } from "../../pkg/reshelve.js" */

/**
 * @template {Reply["type"]} Type
 * @param {RecipeCommand} action
 * @param {Type} type
 */
export function askRecipes(action, type) {
  return ask({ type: "recipe", action }, type);
}
