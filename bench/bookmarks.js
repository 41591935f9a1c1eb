// Varied, repeatable bookmarks for the benchmark. The words are model-written, and the sites are made up.

/** Each theme is a folder's name, the subjects of its titles, and what a page can say about one. */
const THEMES = [
  ["Cooking", "sourdough,ramen,lentil soup,apple pie,risotto,tacos,kimchi,roast chicken", "recipe,in one pot,for a crowd,without an oven,from leftovers"],
  ["Travel", "Lisbon,Kyoto,Patagonia,Iceland,Marrakesh,Vietnam,the Alps,Sicily", "itinerary,by train,hotels,on a budget,travel guide"],
  ["Programming", "Rust,Python,TypeScript,PostgreSQL,Kubernetes,Haskell,Git,WebAssembly", "tutorial,error handling,API reference,unit testing,release notes"],
  ["Garden", "tomatoes,roses,compost,raised beds,fruit trees,herbs,lawns,tulips", "planting calendar,pests,pruning,watering,in clay soil"],
  ["Money", "index funds,mortgages,pensions,income tax,bonds,credit cards,savings,insurance", "calculator,fees,rates compared,for the self-employed,explained"],
  ["Music", "jazz piano,blues guitar,synthesizers,violin,drums,choirs,ukulele,bass", "chords,lessons,sheet music,live concert,practice routine"],
  ["Fitness", "marathon,yoga,deadlifts,swimming,cycling,climbing,rowing,pilates", "training plan,warm-up,injuries,technique,workout"],
  ["Science", "black holes,gene editing,volcanoes,quantum physics,coral reefs,neurons,fossils,glaciers", "new study,lecture,open questions,experiment,research paper"],
  ["Home", "kitchen tiles,leaking taps,bookshelves,insulation,wall paint,floorboards,heat pumps,lamps", "repair,installation,cost,do it yourself,ideas"],
  ["Games", "chess,Minecraft,roguelikes,board games,Zelda,poker,crosswords,Tetris", "strategy,walkthrough,rules,tournament,review"],
  ["Photography", "portraits,film cameras,wide lenses,night skies,flash,tripods,street photos,darkrooms", "settings,editing,composition,buying guide,gallery"],
  ["Careers", "interviews,résumés,salaries,remote jobs,cover letters,promotions,freelancing,internships", "advice,templates,mistakes,negotiation,checklist"],
].map(([name, subjects, angles]) => ({ name, subjects: subjects.split(","), angles: angles.split(",") }));

const OPENINGS = ["", "", "", "The best ", "Notes on ", "A beginner's guide to ", "What I learned about ", "Ask: "];
const SYLLABLES = "ba,del,fo,gra,hin,ka,lu,mer,no,pi,quo,ros,su,tan,vi,wel".split(",");

/** The shares of bookmarks that are filed already, and that repeat an earlier one. */
const FILED = 0.3;
const COPIES = 0.1;
/** The last themes have no folder, so that a run also has to propose new ones. */
const UNFILED_THEMES = 3;

/**
 * @typedef {{title: string, url: string}} Bookmark
 * @typedef {{title: string, children: Entry[]}} Folder
 * @typedef {Bookmark | Folder} Entry
 */

/**
 * `count` bookmarks, some in folders two deep and the rest loose.
 * @param {number} count
 * @returns {Entry[]}
 */
export function variedTree(count) {
  const random = seeded(1);
  const filedThemes = THEMES.slice(0, -UNFILED_THEMES);
  /** @type {Map<string, Map<string, Bookmark[]>>} */
  const filed = new Map(filedThemes.map(({ name }) => [name, new Map()]));
  const filedCount = Math.round(count * FILED);
  for (let number = 0; number < filedCount; number++) {
    const theme = pick(random, filedThemes);
    const subject = pick(random, theme.subjects);
    const folders = filed.get(theme.name);
    if (!folders?.has(subject)) folders?.set(subject, []);
    folders?.get(subject)?.push(bookmark(random, theme, subject));
  }
  const folders = [...filed].map(([title, subjects]) => ({
    title,
    children: [...subjects].map(([title, children]) => ({ title, children })),
  }));
  return [...folders, ...looseBookmarks(count - filedCount, 2)];
}

/**
 * @param {number} count
 * @param {number} seed
 */
export function looseBookmarks(count, seed) {
  const random = seeded(seed);
  /** @type {Bookmark[]} */
  const made = [];
  while (made.length < count) {
    const theme = pick(random, THEMES);
    const isCopy = made.length > 0 && random() < COPIES;
    made.push(isCopy ? pick(random, made) : bookmark(random, theme, pick(random, theme.subjects)));
  }
  return made;
}

/**
 * A made-up author goes in each title, or the cache of embeddings would answer for most of a large tree.
 * @param {() => number} random
 * @param {(typeof THEMES)[number]} theme
 * @param {string} subject
 * @returns {Bookmark}
 */
function bookmark(random, theme, subject) {
  const word = (/** @type {number} */ length) => Array.from({ length }, () => pick(random, SYLLABLES)).join("");
  const site = random() < 0.4 ? `${theme.name.toLowerCase()}${word(1)}` : word(3);
  const words = `${pick(random, OPENINGS)}${subject} ${pick(random, theme.angles)}`;
  const title = `${capital(words)}, by ${capital(word(3))}${random() < 0.4 ? ` | ${capital(site)}` : ""}`;
  const slug = words.toLowerCase().replace(/\W+/g, "-");
  return { title, url: `https://${site}.example/${Math.floor(random() * 1e6)}/${slug}` };
}

/** @param {string} text */
function capital(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * @template T
 * @param {() => number} random
 * @param {T[]} choices
 */
function pick(random, choices) {
  return choices[Math.floor(random() * choices.length)];
}

/**
 * A linear congruential generator, since `Math.random` takes no seed.
 * @param {number} state
 */
function seeded(state) {
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
