// The Settings route.

import { fill, h } from "../lib/dom.js";
import { pageHeader } from "../lib/parts.js";
import { backup, exportHtml, original, unsettledImport } from "./backup.js";
import { batchSize, depth, fileOnSave, planEverything, sessionsKept, threshold, tidyTitles } from "./fields.js";
import { destination, leaveAlone, scope } from "./folder-fields.js";
import { SettingsForm } from "./form.js";
import { provider } from "./provider.js";

/** @type {[id: string, title: string, fields: ((form: SettingsForm) => HTMLElement)[]][]} */
const SECTIONS = [
  ["scope", "What to file", [scope, leaveAlone, planEverything, fileOnSave]],
  ["filing", "How to file", [threshold, destination, depth, batchSize, tidyTitles]],
  ["provider", "Language model", [provider]],
  ["backup", "History and backups", [sessionsKept, original, exportHtml, backup]],
];

/** @param {HTMLElement} container */
export function mount(container) {
  const form = new SettingsForm();
  const sections = SECTIONS.map(([id, title, fields]) =>
    h(
      "section",
      { id: `settings-${id}`, class: "setting-section" },
      h("h2", null, title),
      h(
        "div",
        { class: "card setting-list" },
        fields.map((field) => field(form)),
      ),
    ),
  );
  const content = form.whenLoaded(h("div", { class: "setting-sections" }, unsettledImport(form), sections));
  fill(container, pageHeader("Settings", "Changes are saved as you make them."), content);
  // A link such as #settings/provider leads to its section.
  form.loaded.then(() => sections.find(({ id }) => id === location.hash.slice(1).replace("/", "-"))?.scrollIntoView());
  return () => form.close();
}
