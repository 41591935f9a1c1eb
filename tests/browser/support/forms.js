// Fills in forms, and takes files in and out of a page.

import { existsSync, mkdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { inFirefoxWindow } from "./browsers.js";
import { click } from "./pages.js";
import { until } from "./wait.js";

/** Gives a visible field a value, or ticks it if that is a boolean. */
export function setField(page, selector, value) {
  const set = (selector, value) => {
    const field = document.querySelector(selector);
    if (!field?.checkVisibility()) return false;
    field[typeof value === "boolean" ? "checked" : "value"] = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    return true;
  };
  return until(() => page.evaluate(set, selector, value), `the field ${selector}`);
}

/** Chooses the best match for `text` in the folder picker, which must be opening. */
export async function pickFolder(page, text) {
  await setField(page, "dialog[open] [role=combobox]", text);
  const choose = (text) => {
    const option = document.querySelector("dialog[open] [role=option][aria-selected=true]");
    return option?.innerText.startsWith(text) && !void option.click();
  };
  await until(() => page.evaluate(choose, text), `the folder ${text}`);
}

/** Clicks a button that downloads the file `name`, and gives the path and text of what the browser saved. */
export async function download(app, page, button, name) {
  const folder = join(app.profile, "downloads");
  mkdirSync(folder, { recursive: true });
  await saveDownloadsIn(app, folder);
  await click(page, button);

  const saved = join(folder, name);
  // Firefox reserves the name with an empty file.
  await until(() => existsSync(saved) && statSync(saved).size > 0, `the download ${name}`);
  // Moving it away frees the name for the next download.
  const path = join(app.profile, name);
  renameSync(saved, path);
  return { path, text: readFileSync(path, "utf8") };
}

async function saveDownloadsIn({ name, browser }, folder) {
  if (name === "chromium") {
    const session = await browser.target().createCDPSession();
    return session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
  }
  return inFirefoxWindow(
    browser,
    `Services.prefs.setIntPref("browser.download.folderList", 2);
     Services.prefs.setBoolPref("browser.download.alwaysOpenPanel", false);
     Services.prefs.setStringPref("browser.download.dir", ${JSON.stringify(folder)})`,
  );
}

/** Clicks a button that asks for a file, and chooses `path`. */
export async function upload(page, button, path) {
  // The system's own file dialog cannot be driven, so it must not open.
  await page.evaluate(() =>
    addEventListener("click", (event) => event.target.type === "file" && event.preventDefault()),
  );
  await click(page, button);
  await (await page.$("body > input[type=file]")).uploadFile(path);
}
