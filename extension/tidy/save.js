// The popup's offer of the best three folders for the current tab.

import { ask, liveView } from "../lib/core.js";
import { byId, fill, h, whenChanged } from "../lib/dom.js";
import { placeName, placePath } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { act, messageOf } from "../lib/notify.js";

/** @import { Place, TabFolders } from "../../pkg/reshelve.js" */
/** @typedef {{ title: string, url: string }} Page */

/**
 * Ranks only while the Home tab shows, and not before the popup has been drawn.
 * @returns {() => void} Its clean-up.
 */
export function mountSaveTab() {
  let stop = () => {};
  const timer = setTimeout(async () => {
    let mounted = true;
    stop = () => (mounted = false);
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    if (mounted && tab?.url?.startsWith("http")) stop = offerFolders({ title: tab.title ?? "", url: tab.url });
  }, 100);
  return () => {
    clearTimeout(timer);
    stop();
  };
}

/** @param {Page} page */
function offerFolders(page) {
  const container = byId("save-tab");
  const changed = whenChanged();
  let stopped = false;
  const view = liveView(async ({ state }) => {
    if (state !== "idle") return draw({ type: "none" });
    try {
      // Each request does one slice of the work.
      for (let more = true; more && !stopped; ) {
        const folders = await ask({ type: "folders_for_tab", ...page }, "tab_folders");
        more = folders.type === "learning";
        if (!stopped && !(more && container.querySelector("button"))) draw(folders);
      }
    } catch (error) {
      changed(null, () => fill(container, card(page, h("p", { class: "hint" }, messageOf(error)))));
    }
  });

  /** @param {TabFolders} folders */
  function draw(folders) {
    const body = bodyOf(page, folders);
    changed(body && body.textContent, () => fill(container, body && card(page, body)));
  }

  return () => {
    stopped = true;
    view.stop();
  };
}

/**
 * @param {Page} page
 * @param {HTMLElement} body
 */
function card({ title, url }, body) {
  const top = h("div", { class: "row" }, h("h2", null, "This tab"), h("span", { class: "grow truncate" }, title || url));
  return h("section", { class: "save-card" }, top, body);
}

/**
 * @param {Page} page
 * @param {TabFolders} folders
 */
function bodyOf(page, folders) {
  switch (folders.type) {
    case "none":
      return null;
    case "learning": {
      // Only the first time takes long enough for a figure to help.
      const share = Math.floor(folders.progress * 10) * 10;
      return h("p", { class: "muted save-row row" }, `Finding the best folders… ${share > 0 ? `${share}%` : ""}`);
    }
    case "saved": {
      const words = h("span", { class: "grow truncate" }, `Saved in ${placePath(folders.place)}`);
      return h("p", { class: "save-row row done", role: "status" }, icon("check"), words);
    }
    case "best":
      return h(
        "ul",
        { class: "plain" },
        folders.places.map((place) => folderRow(page, place)),
      );
  }
}

/**
 * A folder's name is no button text: see popup/controls.js.
 * @param {Page} page
 * @param {Place} place
 */
function folderRow(page, place) {
  const folder = place.target.base;
  const above = placePath({ ...place, path: place.path.slice(0, -1) });
  const words = h(
    "span",
    { class: "grow truncate", id: `folder-${folder}`, title: placePath(place) },
    h("strong", null, placeName(place)),
    h("span", { class: "hint" }, ` in ${above}`),
  );
  const onclick = () => act({ type: "save_tab", ...page, folder });
  const button = h("button", { class: "small", "aria-describedby": words.id, onclick }, "Save here");
  return h("li", { class: "save-row row" }, icon("folder"), words, button);
}
