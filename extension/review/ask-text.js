// A dialog that asks for one line of text.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/**
 * @param {{ title: string, label: string, value: string, action: string, hint?: string }} question
 * @returns {Promise<string | null>} The trimmed text, never blank. Null if the person cancels.
 */
export function askText({ title, label, value, action, hint }) {
  const input = h("input", { value, autofocus: true, autocomplete: "off", required: true, pattern: ".*\\S.*" });
  const form = h(
    "form",
    { id: "ask-text", method: "dialog", class: "stack tight" },
    h("label", { class: "field" }, h("span", { class: "label" }, label), input),
    hint && h("p", { class: "hint" }, hint),
  );
  const accept = h("button", { class: "primary", type: "submit", form: form.id }, action);
  accept.value = "yes";
  const dialog = openDialog({ title, body: form, actions: accept });
  input.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? input.value.trim() : null));
  });
}
