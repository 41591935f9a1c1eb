// A small tree that the real model files with ease, with names that look like HTML.

import { MARKUP } from "./markup.js";

export const GARDEN = `Garden ${MARKUP}`;

const recipe = (title) => page("www.bbcgoodfood.com/recipes", `${title} recipe`);
const plant = (title) => page("www.rhs.org.uk/plants", `How to grow ${title}`);
const page = (site, title) => ({
  title,
  url: `https://${site}/${title
    .toLowerCase()
    .match(/[a-z]+/g)
    .join("-")}`,
});

/** Tidying turns "&amp;" into "&". */
export const LOOSE_RECIPES = ["Leek soup", "Fish &amp; chips", `Bean stew ${MARKUP}`].map(recipe);
export const LOOSE_PLANTS = ["tulips", "dahlias"].map(plant);
/** Nothing here fits a folder well. */
export const STRAYS = [
  page("www.seat61.com", "Sleeper trains to Vienna"),
  page("www.investopedia.com", "What is an index fund"),
];
export const LOOSE = [...LOOSE_RECIPES, ...LOOSE_PLANTS, ...STRAYS];

/** Takes the loose bookmarks, which go in Other Bookmarks. */
export function household(loose = LOOSE) {
  const recipes = ["Lentil soup", "Chicken curry", "Apple pie", "Beef stew", "Risotto", "Lasagne"].map(recipe);
  const plants = ["roses", "tomatoes", "lavender", "peonies", "ferns", "clematis"].map(plant);
  return { toolbar: [{ Recipes: recipes }, { [GARDEN]: plants }], other: loose };
}
