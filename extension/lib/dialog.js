// Modal dialogs. Each exists only while it is open.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a dialog with a button that closes it, followed by `actions`.
 * @param {{ title: string, body: Child, actions?: Child, closeLabel?: string }} content
 */
export function openDialog({ title, body, actions, closeLabel = "Cancel" }) {
  const close = h("button", { onclick: () => dialog.close() }, closeLabel);
  const scroller = h("div", { class: "dialog-body stack", tabindex: 0 }, body);
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", null, title),
    scroller,
    h("div", { class: "dialog-actions row" }, close, actions),
  );
  if (!dialog.querySelector("[autofocus]")) close.autofocus = true;
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/**
 * Asks before going on. Focus starts on Cancel.
 * @param {{ title: string, body: Child, action: string, danger?: boolean }} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, body, action, danger = false }) {
  const yes = h("button", { class: danger ? "primary danger" : "primary", onclick: () => dialog.close("yes") }, action);
  const dialog = openDialog({ title, body, actions: yes });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
