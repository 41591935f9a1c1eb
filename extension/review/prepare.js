// Keeps the background awake and ready while the page is in view, so that a decision never waits for it to start.

import { ask } from "../lib/core.js";

/** The browser stops a background that has been idle for 30 s. */
const EVERY_MS = 20_000;

/** @param {AbortSignal} signal Ends it. */
export function keepPrepared(signal) {
  const prepare = async () => {
    let ready = false;
    // A failure here costs only time, and the next decision reports it.
    while (!ready && !signal.aborted && !document.hidden) {
      ready = await ask({ type: "prepare_review" }, "ready").catch(() => true);
    }
  };
  const timer = setInterval(prepare, EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", prepare, { signal });
  prepare();
}
