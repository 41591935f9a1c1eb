// The settings that name folders. The popup and the full page share them.

import { ask } from "../lib/core.js";
import { fill, h } from "../lib/dom.js";
import { pickFolder } from "../lib/folder-picker.js";
import { placePath } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/notify.js";
import { choice, iconButton } from "../lib/parts.js";

/** @import { Key, Scope } from "../../pkg/reshelve.js" */
/** @import { SettingsForm } from "./form.js" */

/** @type {[Scope["type"], string, string][]} */
const SCOPES = [
  ["loose", "Loose bookmarks", "Those outside any folder, or in one such as “Imported”."],
  ["everything", "Everything", "Also checks the bookmarks that you have filed."],
  ["folders", "Chosen folders", ""],
];

/** @param {SettingsForm} form */
export function scope(form) {
  const chosen = folderList("Choose a folder to file from", (folders) =>
    form.save({ scope: { type: "folders", folders } }),
  );
  const choices = SCOPES.map(([type, label, hint]) => {
    const onchange = () => form.save({ scope: type === "folders" ? { type, folders: [] } : { type } });
    const input = h("input", { type: "radio", name: "scope", value: type, onchange });
    form.watch(
      ({ settings }) => settings.scope.type,
      ({ settings }) => (input.checked = settings.scope.type === type),
    );
    return choice(input, label, hint);
  });
  form.watch(
    ({ settings }) => settings.scope,
    ({ settings: { scope } }) => {
      chosen.element.hidden = scope.type !== "folders";
      if (scope.type === "folders") chosen.show(scope.folders);
    },
  );
  return h("fieldset", null, h("legend", null, "Scope"), h("div", { class: "scope-choices" }, choices, chosen.element));
}

/** @param {SettingsForm} form */
export function leaveAlone(form) {
  const list = folderList("Choose a folder to leave alone", (leave_alone) => form.save({ leave_alone }));
  form.watch(
    ({ settings }) => settings.leave_alone,
    ({ settings }) => list.show(settings.leave_alone),
  );
  const hint = h("p", { class: "hint" }, "Never filed from or into, learned from, or sent to a provider.");
  return h("div", { class: "field" }, h("span", { class: "label" }, "Folders to leave alone"), hint, list.element);
}

/** @param {SettingsForm} form */
export function destination(form) {
  const element = h("div", { class: "row" });
  const change = async () => {
    const place = await pickFolder({ title: "Where should new folders go?" });
    if (place) form.save({ destination: place.target.base });
  };
  form.watch(
    ({ settings, home }) => [settings.destination, home],
    ({ settings, home }) => {
      const automatic = settings.destination === null;
      const where = `${home ? placePath(home) : "With most of your folders"}${automatic ? " (automatic)" : ""}`;
      const label = h("span", { class: "label" }, "Destination for new folders");
      fill(
        element,
        h("div", { class: "grow field" }, label, h("span", { class: "hint" }, where)),
        !automatic &&
          h("button", { class: "quiet small", onclick: () => form.save({ destination: null }) }, "Automatic"),
        h("button", { class: "small", "data-focus": "change", onclick: change }, "Change…"),
      );
    },
  );
  return element;
}

/**
 * @param {string} title Of the picker that adds a folder.
 * @param {(keys: Key[]) => unknown} save
 */
function folderList(title, save) {
  const element = h("div", { class: "folder-list row wrap" });

  /** @param {Key[]} keys */
  async function draw(keys) {
    const folders = keys.length > 0 ? await ask({ type: "folders" }, "folders") : [];
    const chip = (/** @type {Key} */ key) => {
      const place = folders.find(({ place }) => place.target.base === key)?.place;
      const name = place ? placePath(place) : "A deleted folder";
      const remove = iconButton("close", `Remove ${name}`, () => save(keys.filter((other) => other !== key)));
      return h("span", { class: "folder-chip row" }, h("span", { class: "truncate", title: name }, name), remove);
    };
    const add = async () => {
      const place = await pickFolder({ title });
      if (place) save([...new Set([...keys, place.target.base])]);
    };
    const props = { class: "small", "data-focus": "add", "aria-label": `Add folder: ${title}`, onclick: add };
    fill(element, keys.map(chip), h("button", props, icon("plus"), "Add folder"));
  }

  return { element, show: (/** @type {Key[]} */ keys) => attempt(() => draw(keys)) };
}
