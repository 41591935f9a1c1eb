// The state of Chrome's built-in model. Only a click in a page may start its download.

import { fill, h } from "../lib/dom.js";
import { messageOf } from "../lib/notify.js";
import { notice } from "../lib/parts.js";

/** @import { Availability } from "../../pkg/reshelve.js" */
/** @typedef {{ create(options: { monitor(monitor: EventTarget): void }): Promise<{ destroy(): void }> }} PromptApi */

const UNAVAILABLE =
  "This browser does not offer its built-in model. That needs a recent Google Chrome, on a computer with enough " +
  "memory and disk space. Choose another provider.";

/**
 * @param {Availability} availability
 * @param {() => void} onReady Called when a download has finished.
 */
export function builtInModel(availability, onReady) {
  const element = h("div", { role: "status" });
  const button = (/** @type {string} */ label) => h("button", { class: "small", onclick: download }, label);
  const states = {
    unavailable: () => notice("warning", UNAVAILABLE),
    downloadable: () =>
      notice("info", "Chrome must first download its model, which is several GB.", button("Download")),
    downloading: () => notice("info", "Chrome is downloading its model.", button("Show progress")),
    available: () => notice("success", "Chrome’s model is ready. It runs on this device."),
  };

  async function download() {
    const bar = h("progress", { max: 1, value: 0, "aria-label": "Download" });
    fill(element, notice("info", h("div", { class: "stack" }, "Chrome is downloading its model.", bar)));
    const monitor = (/** @type {EventTarget} */ target) =>
      target.addEventListener("downloadprogress", (event) => (bar.value = /** @type {ProgressEvent} */ (event).loaded));
    try {
      const api = /** @type {PromptApi} */ (Reflect.get(globalThis, "LanguageModel"));
      (await api.create({ monitor })).destroy();
      fill(element, states.available());
      onReady();
    } catch (error) {
      fill(element, notice("problem", `Chrome could not download its model: ${messageOf(error)}`, button("Try again")));
    }
  }

  fill(element, states[availability]());
  return element;
}
