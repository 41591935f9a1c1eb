// Finds an installed browser. As a script: `node scripts/find-browser.js chromium|firefox` prints its path, or fails.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAMS = {
  chromium: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "Chromium", "Google Chrome"],
  firefox: ["firefox-esr", "firefox"],
};
const MAC_FOLDERS = ["Chromium", "Google Chrome", "Firefox"].map((app) => `/Applications/${app}.app/Contents/MacOS`);

/** The browser's program: the one in RESHELVE_CHROMIUM or RESHELVE_FIREFOX, or else the first that is installed. */
export function findBrowser(name) {
  const folders = [...process.env.PATH.split(delimiter), ...MAC_FOLDERS];
  const candidates = PROGRAMS[name].flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[`RESHELVE_${name.toUpperCase()}`] || candidates.find(existsSync);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const program = findBrowser(process.argv[2]);
  if (program) console.log(program);
  else process.exitCode = 1;
}
