// The Review page: three lists of bookmarks to decide on, with search, Undo and offers around them.

import { watchRevision, watchStatus } from "../lib/core.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { iconButton, pageHeader } from "../lib/parts.js";
import { Decisions, VERBS, verbLabel } from "./decisions.js";
import { emptyList } from "./empty.js";
import { Grid } from "./grid.js";
import { offerBar } from "./offers.js";
import { keepPrepared } from "./prepare.js";
import { Queue } from "./queue.js";
import { legend, runShortcut } from "./shortcuts.js";

/** @import { Key, List, Status } from "../../pkg/reshelve.js" */

/** @type {{ list: List, name: string, lead: string }[]} */
const LISTS = [
  { list: "queued", name: "To review", lead: "These stay where they are until you decide." },
  { list: "moved", name: "Moved", lead: "Filed without asking, least sure first." },
  { list: "skipped", name: "Skipped", lead: "These stayed where they are. You can file them yourself." },
];

/** A run changes the lists many times a second. Following each change would slow it, and nobody could read along. */
const PAUSE_IN_A_RUN_MS = 1000;

/** @param {HTMLElement} container */
export function mount(container) {
  const screen = new ReviewScreen(container);
  const left = new AbortController();
  addEventListener("hashchange", () => screen.followAddress(), { signal: left.signal });
  addEventListener("keydown", (event) => runShortcut(event, screen.list, screen), { signal: left.signal });
  const stops = [
    watchStatus((status) => screen.setStatus(status)),
    watchRevision(async ({ revision, state, job }) => {
      await screen.queue.follow(revision);
      if (state === "running" && job?.kind === "run")
        await new Promise((resume) => setTimeout(resume, PAUSE_IN_A_RUN_MS));
    }),
  ];
  keepPrepared(left.signal);
  return () => {
    left.abort();
    for (const stop of stops) stop();
    screen.grid.close();
  };
}

function listInAddress() {
  return LISTS.find(({ list }) => location.hash === `#review/${list}`)?.list ?? "queued";
}

class ReviewScreen {
  queue = new Queue({ onGroups: () => this.#drawGroups(), onItems: () => this.grid.draw() });
  #decisions = new Decisions(this.queue);
  grid = new Grid(this.queue, this.#decisions, () => this.#drawAround());
  #offers = offerBar(this.queue, this.#decisions, {
    show: (keys) => this.#select(keys),
    done: () => this.grid.focus(),
  });
  /** @type {Status | undefined} */
  #status;
  /** The list and search on screen. @type {string | undefined} */
  #shown;

  #lead = h("span");
  #lastDecision = h("span", { class: "muted truncate review-last", role: "status" });
  #undo = h(
    "button",
    { disabled: true, "aria-keyshortcuts": "Control+Z", onclick: () => this.undo() },
    icon("undo"),
    "Undo",
  );
  #tabs = h("nav", { class: "view-tabs row", "aria-label": "Lists" });
  /** @type {HTMLInputElement} */
  #search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search this list",
    oninput: () => this.#load(),
    onkeydown: (event) => this.#leaveSearch(event),
  });
  #empty = h("div", { class: "review-empty", hidden: true });
  #selection = h("div", { class: "review-selection row wrap", hidden: true });
  #legend = h("div", { id: "review-legend", class: "review-legend row wrap" });
  #changed = { tabs: whenChanged(), empty: whenChanged(), selection: whenChanged(), last: whenChanged() };

  /** @param {HTMLElement} container */
  constructor(container) {
    this.queue.list = listInAddress();
    this.grid.element.hidden = true;
    container.className = "review";
    fill(
      container,
      pageHeader("Review", this.#lead, this.#lastDecision, this.#undo),
      h(
        "div",
        { class: "review-bar row wrap" },
        this.#tabs,
        h("div", { class: "review-search" }, icon("search"), this.#search),
      ),
      h(
        "div",
        { class: "card flush review-card" },
        this.grid.element,
        this.#empty,
        this.#offers.element,
        this.#selection,
        this.#legend,
      ),
    );
    this.#drawAround();
  }

  get list() {
    return this.queue.view?.list ?? this.queue.list;
  }

  /** @param {Status} status */
  setStatus(status) {
    this.#status = status;
    this.#drawAround();
  }

  followAddress() {
    this.#load();
  }

  /** @param {number} step */
  switchList(step) {
    const index = LISTS.findIndex(({ list }) => list === this.queue.list);
    location.hash = `#review/${LISTS[(index + step + LISTS.length) % LISTS.length].list}`;
  }

  search() {
    this.#search.focus();
    this.#search.select();
  }

  acceptOffer() {
    return this.#offers.accept();
  }

  async undo() {
    const returned = await this.#decisions.undo();
    if (returned !== undefined) this.grid.cursor.moveToId(returned);
    this.grid.focus();
    this.grid.draw({ reveal: true });
  }

  #load() {
    return this.queue.show(listInAddress(), this.#search.value.trim());
  }

  #clearSearch() {
    this.#search.value = "";
    return this.#load();
  }

  /** @param {KeyboardEvent} event */
  async #leaveSearch(event) {
    if (event.isComposing || !["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
    event.preventDefault();
    await (event.key === "Escape" ? this.#clearSearch() : this.#load());
    this.grid.focus();
  }

  /** @param {Key[]} keys Queued bookmarks. */
  async #select(keys) {
    history.replaceState(null, "", "#review");
    await this.#clearSearch();
    this.grid.cursor.selected = new Set(keys);
    this.grid.cursor.moveToId(
      this.grid.cursor.rows.find(({ key }) => key !== undefined && keys.includes(key))?.id ?? keys[0],
    );
    this.grid.focus();
    this.grid.draw({ reveal: true });
  }

  #drawGroups() {
    const { grid, queue } = this;
    const shown = JSON.stringify([queue.view?.list, queue.view?.search]);
    const isOther = shown !== this.#shown;
    this.#shown = shown;
    const showedCursor = grid.showsCursor;
    if (isOther) grid.cursor.reset();
    grid.cursor.setGroups(queue.groups);
    grid.element.hidden = grid.cursor.rows.length === 0;
    if (isOther) grid.element.scrollTop = 0;
    grid.draw({ reveal: showedCursor && !isOther });
    if (isOther && document.activeElement !== this.#search) grid.focus();
  }

  /** Draws all but the list. */
  #drawAround() {
    const { view } = this.queue;
    const isEmpty = this.grid.element.hidden;
    const selected = this.grid.cursor.selected.size;
    this.#changed.tabs([this.list, LISTS.map(({ list }) => view?.[list])], () => this.#drawTabs());
    this.#changed.last(view?.last_decision, () => fill(this.#lastDecision, view?.last_decision?.text));
    this.#changed.selection([this.list, selected], () => this.#drawSelection());
    this.#undo.disabled = !view?.last_decision;
    this.#empty.hidden = !isEmpty;
    this.#selection.hidden = selected === 0;
    this.#legend.hidden = isEmpty || selected > 0;
    this.#offers.draw();
    const status = this.#status;
    if (!isEmpty || !view || !status) return;
    this.#changed.empty([{ ...view, groups: [] }, status.state, status.first_run], () => {
      fill(
        this.#empty,
        emptyList(view, status, () => this.#clearSearch()),
      );
    });
  }

  #drawTabs() {
    const { view } = this.queue;
    const tabs = LISTS.map(({ list, name }) => {
      const props = { href: `#review/${list}`, "data-focus": list, "aria-current": list === this.list ? "true" : null };
      return h("a", props, name, view && h("span", { class: "badge" }, count(view[list])));
    });
    fill(this.#tabs, tabs);
    fill(this.#lead, LISTS.find(({ list }) => list === this.list)?.lead);
    fill(this.#legend, legend(this.list));
  }

  #drawSelection() {
    const { grid } = this;
    const buttons = VERBS[this.list].toReversed().map((verb) => {
      const onclick = () => {
        grid.focus();
        if (grid.cursor.row) grid.act(verb, grid.cursor.row, grid.cursor.keys);
      };
      return h(
        "button",
        { class: verb === "approve" ? "small primary" : "small", onclick },
        verbLabel(verb, this.list),
      );
    });
    const clear = () => {
      grid.cursor.selected.clear();
      grid.focus();
      grid.draw();
    };
    const size = h("strong", { class: "grow" }, `${count(grid.cursor.selected.size)} selected`);
    fill(this.#selection, size, buttons, iconButton("close", "Select none", clear));
  }
}
