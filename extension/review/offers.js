// What is offered below the list: bookmarks like the last correction, or those that pass a lowered threshold.

import { fill, h, whenChanged } from "../lib/dom.js";
import { placeName, plural, titleOf } from "../lib/format.js";
import { iconButton, notice } from "../lib/parts.js";
import { ruleOffer } from "../recipes/rule-offer.js";

/** @import { Key } from "../../pkg/reshelve.js" */
/** @import { Decisions } from "./decisions.js" */
/** @import { Queue } from "./queue.js" */
/** @typedef {{ id: string, keys: Key[], text: string, label: string, accept: () => unknown }} Offer */

const EXAMPLES = 3;

/**
 * @param {Queue} queue
 * @param {Decisions} decisions
 * @param {{ show: (keys: Key[]) => unknown, done: () => void }} screen `done` takes the focus when an offer goes.
 */
export function offerBar(queue, decisions, screen) {
  const element = h("div", { class: "review-offers", role: "status" });
  const changed = whenChanged();
  /** @type {Set<string>} */
  const dismissed = new Set();
  const present = () => offersOf(queue, decisions).find(({ id }) => !dismissed.has(id));

  /** @param {() => unknown} action */
  const closing = (action) => async () => {
    screen.done();
    await action();
    draw();
  };
  const accept = closing(() => present()?.accept());
  const withdrawRule = closing(() => (decisions.correction = undefined));
  decisions.onCorrection = draw;

  function draw() {
    const offer = present();
    const examples = offer?.keys.slice(0, EXAMPLES) ?? [];
    queue.need(examples);
    const titles = examples.flatMap((key) => queue.items.get(key)?.title ?? []).map(titleOf);
    const { correction } = decisions;
    changed([offer?.id, offer?.keys, titles, correction], () =>
      fill(element, offer && offerView(offer, titles), correction && ruleOffer(correction, withdrawRule)),
    );
  }

  /**
   * @param {Offer} offer
   * @param {string[]} titles
   */
  function offerView({ id, keys, text, label }, titles) {
    return notice(
      "info",
      [h("strong", null, text), h("div", { class: "hint truncate" }, titles.join(" · ") || "…")],
      h("button", { class: "small", onclick: () => screen.show(keys) }, "Show"),
      h(
        "button",
        { class: "small primary", "aria-keyshortcuts": "Y", onclick: accept },
        label,
        h("kbd", { "aria-hidden": true }, "Y"),
      ),
      iconButton(
        "close",
        "Not now",
        closing(() => dismissed.add(id)),
      ),
    );
  }

  return { element, draw, accept };
}

/**
 * @param {Queue} queue
 * @param {Decisions} decisions
 */
function offersOf(queue, decisions) {
  const { similar, passing = [], last_decision } = queue.view ?? {};
  /** @type {Offer[]} */
  const offers = [];
  if (similar?.place && similar.keys.length > 0) {
    const { keys, place } = similar;
    offers.push({
      id: `similar ${last_decision?.step}`,
      keys,
      text: `${plural(keys.length, "similar bookmark")} may belong in ${placeName(place)} too`,
      label: keys.length === 1 ? "File it there" : "File them there",
      accept: () => decisions.moveTo(keys, place),
    });
  }
  if (passing.length > 0) {
    offers.push({
      id: "passing",
      keys: passing,
      text: `${plural(passing.length, "bookmark now passes", "bookmarks now pass")} your confidence threshold`,
      label: passing.length === 1 ? "Approve it" : "Approve them",
      accept: () => queue.decide(passing, { type: "approve" }),
    });
  }
  return offers;
}
