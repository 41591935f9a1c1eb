// Renders extension/icons/icon.svg at the manifest's sizes, since Chromium takes no SVG icon. Run it after a change.

import { readFileSync } from "node:fs";
import { launchPlainChromium } from "../tests/browser/support/browsers.js";

const browser = await launchPlainChromium();
const page = await browser.newPage();
for (const size of [16, 32, 48, 128]) {
  // The Chrome Web Store asks for a clear margin around the largest.
  const margin = size === 128 ? 16 : 0;
  await page.setViewport({ width: size, height: size });
  await page.setContent(`<body style="margin: ${margin}px">${readFileSync("extension/icons/icon.svg", "utf8")}`);
  await page.screenshot({ path: `extension/icons/${size}.png`, omitBackground: true });
}
await browser.close();
