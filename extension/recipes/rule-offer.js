// Offers to turn a correction in Review into a rule of a recipe.

import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { placeName, titleOf } from "../lib/format.js";
import { attempt, messageOf, notify } from "../lib/notify.js";
import { field, iconButton, notice } from "../lib/parts.js";
import { askRecipes } from "./ask.js";
import { kindSelect, RULE_KINDS, select } from "./parts.js";

/** @import { Place, ReviewItem, RuleKind, RuleOffer } from "../../pkg/reshelve.js" */

/**
 * @param {{ item: ReviewItem, place: Place }} correction
 * @param {() => unknown} withdraw Called once the offer is taken or turned down.
 */
export function ruleOffer({ item, place }, withdraw) {
  if (place.path.length === 0) return null;
  const onclick = () =>
    attempt(async () => askForRule(await askRecipes({ type: "offer_rule", key: item.key }, "rule_offer"), withdraw));
  return notice(
    "info",
    h("div", { class: "truncate" }, `Always file bookmarks like “${titleOf(item.title)}” in ${placeName(place)}?`),
    h("button", { class: "small", onclick }, "Make this a rule…"),
    iconButton("close", "No rule", withdraw),
  );
}

/**
 * @param {RuleOffer} offer
 * @param {() => unknown} done
 */
function askForRule({ site, url, homes }, done) {
  /** @type {RuleKind} */
  let kind = "site";
  let home = homes[0];
  const pattern = h("input", {
    class: "grow",
    "aria-label": "Pattern",
    value: site,
    autofocus: true,
    spellcheck: "false",
  });
  pattern.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && save());
  const effect = h("p", { role: "status" });
  const problem = h("div", { role: "alert" });
  const kinds = kindSelect(kind, { "aria-label": "Kind of rule" }, (chosen) => {
    kind = chosen;
    pattern.value = { site, url, word: "" }[kind];
    pattern.placeholder = RULE_KINDS[kind].example;
  });
  /** @type {[string, string][]} */
  const options = homes.map(({ recipe, name }, index) => [String(index), recipe ? name : "A new recipe of my folders"]);
  const recipes = select({}, options, "0", (index) => {
    home = homes[Number(index)];
    drawEffect();
  });
  drawEffect();
  const dialog = openDialog({
    title: "Make this a rule",
    body: [h("div", { class: "row" }, kinds, pattern), field("Recipe", recipes), effect, problem],
    actions: h("button", { class: "primary", onclick: save }, "Add the rule"),
  });

  function drawEffect() {
    const added = home.adds_folder ? " That folder is added to the recipe, and made in its destination." : "";
    fill(effect, "Whenever you run that recipe, what matches goes to ", h("strong", null, home.folder), `.${added}`);
  }

  async function save() {
    const rule = { kind, pattern: pattern.value, folder: home.folder };
    try {
      await askRecipes({ type: "add_rule", recipe: home.recipe, rule }, "status");
    } catch (error) {
      return fill(problem, notice("problem", messageOf(error)));
    }
    dialog.close();
    notify(`The rule is in “${home.name}”.`);
    done();
  }
}
