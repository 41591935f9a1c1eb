// The full page's shell: navigation, the present job and the last notice. Each route draws the rest.

import { isWriting, watchStatus } from "./lib/core.js";
import { byId, debounce, fill, h } from "./lib/dom.js";
import { count } from "./lib/format.js";
import { icon } from "./lib/icons.js";
import { jobCard } from "./lib/job.js";
import { act, messageOf } from "./lib/notify.js";
import { outcomeView } from "./lib/outcome.js";
import { notice } from "./lib/parts.js";

/** @import { IconName } from "./lib/icons.js" */
/** @typedef {{ mount: (container: HTMLElement) => () => void }} RouteModule `mount` returns its clean-up. */

/** @type {{ name: string, title: string, symbol: IconName, load: () => Promise<RouteModule> }[]} */
const ROUTES = [
  { name: "review", title: "Review", symbol: "review", load: () => import("./review/index.js") },
  { name: "plan", title: "Plan", symbol: "plan", load: () => import("./plan/index.js") },
  { name: "history", title: "History", symbol: "history", load: () => import("./history/index.js") },
  { name: "recipes", title: "Recipes", symbol: "recipes", load: () => import("./recipes/index.js") },
  { name: "duplicates", title: "Duplicates", symbol: "duplicates", load: () => import("./tidy/duplicates.js") },
  { name: "bookmarks", title: "Bookmarks", symbol: "bookmark", load: () => import("./bookmarks/index.js") },
  { name: "settings", title: "Settings", symbol: "settings", load: () => import("./settings/index.js") },
  { name: "help", title: "Help", symbol: "help", load: () => import("./help/index.js") },
];

const { onCreated, onRemoved, onChanged, onMoved, onChildrenReordered } = chrome.bookmarks;
// Firefox has no onChildrenReordered.
const BOOKMARK_EVENTS = [onCreated, onRemoved, onChanged, onMoved, onChildrenReordered].filter(Boolean);

const queued = h("span", { class: "badge info", hidden: true });
const planned = h("span", { class: "badge info", hidden: true }, "ready");
const job = jobCard();
const drawOutcome = outcomeView(byId("outcome"));
const refresh = () => act({ type: "refresh" });
const refreshSoon = debounce(refresh, 400);
// The core knows of its own writes, and reading a large tree again would hold up the next decision.
const bookmarksChanged = () => isWriting() || refreshSoon();
let unmount = () => {};

/** A route may keep its own state after a slash, as in #review/moved. */
async function showRoute() {
  const route = ROUTES.find(({ name }) => name === location.hash.slice(1).split("/")[0]) ?? ROUTES[0];
  if (document.body.dataset.route === route.name) return;
  document.body.dataset.route = route.name;
  document.title = `${route.title} · Reshelve`;
  for (const link of byId("routes").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${route.name}` ? "page" : null;
  }

  unmount();
  unmount = () => {};
  // Each visit has its own container, so a late reply to the last route draws where nobody sees it.
  const container = h("div");
  fill(byId("route"), container);
  scrollTo(0, 0);
  try {
    const { mount } = await route.load();
    if (!container.isConnected) return;
    byId("route").focus({ preventScroll: true });
    unmount = mount(container);
  } catch (error) {
    fill(container, notice("problem", `${route.title} could not be shown: ${messageOf(error)}`));
  }
}

/**
 * A listener slows every move, so there is none while a job runs.
 * @param {boolean} wanted
 */
function followBookmarks(wanted) {
  for (const event of BOOKMARK_EVENTS) {
    if (wanted === event.hasListener(bookmarksChanged)) continue;
    if (wanted) event.addListener(bookmarksChanged);
    else event.removeListener(bookmarksChanged);
  }
}

/** @type {Record<string, HTMLElement | undefined>} */
const badges = { review: queued, plan: planned };
fill(
  byId("routes"),
  ROUTES.map(({ name, title, symbol }) =>
    h("li", null, h("a", { href: `#${name}` }, icon(symbol), title, badges[name])),
  ),
);
byId("main").prepend(job.element);

watchStatus((status) => {
  document.body.dataset.state = status.state;
  queued.hidden = status.queued === 0;
  queued.textContent = count(status.queued);
  planned.hidden = status.state !== "planned";
  job.update(status);
  drawOutcome(status);
  followBookmarks(status.state !== "running");
});
addEventListener("hashchange", showRoute);
addEventListener("focus", refresh);
refresh();
showRoute();
