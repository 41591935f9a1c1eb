// Offers the Duplicates page from a run's results, with what it would find.

import { ask } from "../lib/core.js";
import { fill, h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/notify.js";

/** @import { DuplicateCounts, Status } from "../../pkg/reshelve.js" */

const LIST = new Intl.ListFormat("en-GB");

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
  return LIST.format(parts.filter((part) => part !== false));
}

/** The link is hidden while there is nothing to find. Pass each status to `update`. */
export function duplicatesOffer() {
  const target = location.pathname.endsWith("/page.html") ? null : "_blank";
  const element = h("a", { class: "duplicates-offer row", href: "page.html#duplicates", target, hidden: true });
  /** @type {string | undefined} */
  let counted;
  return {
    element,
    /** @param {Status} status */
    async update({ state, notice, scope }) {
      // Counting reads every address, so a review decision, which cannot add a copy, does not set it off.
      const occasion = JSON.stringify([notice, scope.total]);
      if (state !== "idle" || occasion === counted) return;
      counted = occasion;
      const counts = await attempt(() => ask({ type: "count_duplicates" }, "duplicate_counts"));
      const text = counts ? countsText(counts) : "";
      element.hidden = !text;
      fill(element, icon("duplicates"), h("span", { class: "grow" }, `Duplicates: ${text}`), icon("chevron"));
    },
  };
}
