// A small tree whose right filing is obvious, so that tests of the pages do not hang on the ranker's finer points.

export const MARKUP = `Sourdough <img src=x onerror="document.title=1"> [bread] & <b>crust</b>`;
export const MARKUP_FOLDER = "<i>Gifts</i> / ideas";

export const hobbies = {
  toolbar: [
    {
      Baking: [
        "Sourdough bread for beginners <https://loaves.example/sourdough-bread>",
        "How to knead bread dough <https://loaves.example/knead-dough>",
        "Focaccia bread recipe <https://loaves.example/focaccia>",
        "Baking baguettes at home <https://crumb.example/baguettes>",
        "Whole wheat bread loaf <https://crumb.example/whole-wheat-bread>",
      ],
    },
    {
      Astronomy: [
        "Choosing a telescope <https://stars.example/telescope>",
        "The moons of Jupiter <https://stars.example/jupiter>",
        "Planets in the night sky <https://stars.example/planets>",
        "Galaxies and nebulae <https://orbit.example/galaxies>",
        "Mars through a telescope <https://orbit.example/mars>",
      ],
    },
    { [MARKUP_FOLDER]: ["Wool scarf <https://shop.example/scarf>"] },
  ],
  other: [
    "Rye bread recipe <https://loaves.example/rye-bread>",
    "Saturn through a telescope <https://stars.example/saturn>",
    "Dark rye bread recipe <https://loaves.example/dark-rye-bread>",
    "Venus in the night sky <https://stars.example/venus>",
    "Ciabatta &amp; bread dough <https://crumb.example/ciabatta>",
    { title: MARKUP, url: "https://crumb.example/sourdough-crust" },
    "Back to top <javascript:scrollTo(0,0)>",
  ],
};

/** The title of the folder that holds the bookmark whose URL ends so. */
export async function folderOf(app, ending) {
  const { parentId } = await bookmarkAt(app, ending);
  return (await app.bookmarks("get", parentId))[0].title;
}

/** The browser's node for the bookmark whose URL ends so. */
export async function bookmarkAt(app, ending) {
  return (await app.bookmarks("search", {})).find(({ url }) => url?.endsWith(ending));
}

export async function changeSettings(app, change) {
  const { settings } = await app.send({ type: "settings" });
  await app.send({ type: "save_settings", settings: { ...settings, ...change } });
}

/** Presses keys in turn, each a name or a chord such as "Control+z". */
export async function press(page, ...chords) {
  for (const keys of chords.map((chord) => chord.split("+"))) {
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.toReversed()) await page.keyboard.up(key);
  }
}

/** Types into the dialog that is about to open, presses Enter, and waits until that dialog has gone. */
export async function answer(page, text) {
  const dialog = await page.waitForSelector("dialog[open]");
  await page.keyboard.type(text);
  await press(page, "Enter");
  await page.waitForFunction((dialog) => !dialog.isConnected, { polling: 20 }, dialog);
}
