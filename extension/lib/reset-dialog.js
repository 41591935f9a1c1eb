// Asks before Reset All, and previews what it would do under each option.

import { ask } from "./core.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { count, dateTime, plural, titleOf } from "./format.js";
import { messageOf } from "./notify.js";
import { choice } from "./parts.js";

/** @import { ResetOptions, ResetPreview } from "../../pkg/reshelve.js" */

/** @param {(options: ResetOptions) => unknown} reset Called in the click that confirms. */
export function openResetDialog(reset) {
  const keepOwn = h("input", { type: "checkbox", name: "keep_own_changes", onchange: preview });
  const bringBack = h("input", { type: "checkbox", name: "bring_back_deleted", onchange: preview });
  const options = () => ({ keep_own_changes: keepOwn.checked, bring_back_deleted: bringBack.checked });
  const summary = h("p", { role: "status" }, "Working out what would change…");
  const [ownHint, deletedHint, footnote] = [h("span"), h("span"), h("p", { class: "hint" })];
  const onclick = () => {
    dialog.close();
    reset(options());
  };
  const dialog = openDialog({
    title: "Put everything back?",
    body: [
      summary,
      choice(keepOwn, "Keep my own changes", ownHint),
      choice(bringBack, "Bring back deleted bookmarks", deletedHint),
      footnote,
    ],
    actions: h("button", { class: "primary danger", onclick }, "Reset All"),
  });
  preview();

  function preview() {
    ask({ type: "preview_reset", options: options() }, "reset_preview").then(draw, (error) => {
      fill(summary, messageOf(error));
    });
  }

  /** @param {ResetPreview} preview */
  function draw({ text, original_saved, own_changes, deleted, deleted_titles }) {
    fill(summary, text);
    fill(ownHint, own_changes ? `You have made ${plural(own_changes, "change")} since.` : "You have made none since.");
    fill(deletedHint, deletedText(deleted, deleted_titles));
    fill(footnote, `The original was saved on ${dateTime(original_saved)}. A reset can be undone too.`);
  }
}

/**
 * @param {number} deleted
 * @param {string[]} titles
 */
function deletedText(deleted, titles) {
  if (deleted === 0) return "None has been deleted since.";
  const rows = titles.map((title) => h("span", { class: "hint truncate" }, titleOf(title)));
  const rest = deleted > titles.length && `and ${count(deleted - titles.length)} more`;
  return [`${count(deleted)} deleted since:`, h("span", { class: "deleted-titles", tabindex: 0 }, rows, rest)];
}
