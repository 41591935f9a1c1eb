// The popup's Settings tab: what a run needs. The full page has the rest.

import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { batchSize, fileOnSave, threshold } from "../settings/fields.js";
import { destination, leaveAlone, scope } from "../settings/folder-fields.js";
import { SettingsForm } from "../settings/form.js";

/** @param {HTMLElement} panel */
export function mountSettings(panel) {
  const form = new SettingsForm();
  const fields = [threshold, scope, leaveAlone, destination, fileOnSave, batchSize].map((field) => field(form));
  const more = h(
    "a",
    { class: "button", href: "page.html#settings", target: "_blank" },
    "All settings",
    icon("external"),
  );
  fill(panel, form.whenLoaded(h("div", { class: "setting-list" }, fields, h("div", null, more))));
  return () => form.close();
}
