// Cargo's runner for wasm tests. It opens the page that wasm-bindgen-test-runner serves, so no WebDriver is needed.

import { spawn } from "node:child_process";
import { launchPlainChromium } from "../tests/browser/support/browsers.js";
import { waitForText } from "../tests/browser/support/pages.js";
import { until } from "../tests/browser/support/wait.js";

const server = spawn("wasm-bindgen-test-runner", process.argv.slice(2), {
  env: { ...process.env, NO_HEADLESS: "1", WASM_BINDGEN_TEST_ADDRESS: "127.0.0.1:0" },
  stdio: ["ignore", "pipe", "inherit"],
});
let printed = "";
server.stdout.on("data", (text) => (printed += text));

const browser = await launchPlainChromium();
try {
  const address = await until(() => {
    if (server.exitCode !== null) throw new Error(`The test runner served no page.\n${printed}`);
    return printed.match(/(http:\/\/127\.0\.0\.1:\d+)\s/)?.[1];
  }, "the test runner");
  const page = await browser.newPage();
  await page.goto(address);
  const output = await waitForText(page, "test result:");
  console.log(output);
  process.exitCode = output.includes("test result: ok") ? 0 : 1;
} finally {
  server.kill();
  await browser.close();
}
