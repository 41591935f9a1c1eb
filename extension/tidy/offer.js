// Offers the Duplicates page from a run's results, with what it would find.

import { ask, watchStatus } from "../lib/core.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/notify.js";

/** @import { DuplicateCounts } from "../../pkg/reshelve.js" */

/**
 * Such as "12 extra copies and 1 empty folder", or "" for none.
 * @param {DuplicateCounts} counts
 */
export function countsText({ copies, namesakes, empty }) {
  const parts = [
    copies > 0 && plural(copies, "extra copy", "extra copies"),
    namesakes > 0 && plural(namesakes, "same-named folder"),
    empty > 0 && plural(empty, "empty folder"),
  ];
  return new Intl.ListFormat("en-GB").format(parts.filter((part) => part !== false));
}

/** A link that is hidden while there is nothing to find. `stop` is its clean-up. */
export function duplicatesOffer() {
  const element = h("a", { class: "duplicates-offer row", href: "page.html#duplicates", target: "_blank" });
  element.hidden = true;
  const changed = whenChanged();
  const draw = async () => {
    const counts = await attempt(() => ask({ type: "count_duplicates" }, "duplicate_counts"));
    const text = counts ? countsText(counts) : "";
    element.hidden = !text;
    fill(element, icon("duplicates"), h("span", { class: "grow" }, `Duplicates: ${text}`), icon("chevron"));
  };
  // Counting reads every address, so it is not done anew for each review decision.
  const stop = watchStatus(({ state, notice, scope }) => state === "idle" && changed([notice, scope.total], draw));
  return { element, stop };
}
