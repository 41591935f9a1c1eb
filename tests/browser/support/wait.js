// Tests wait on conditions, never for a fixed time, so a slow machine only makes them slower.

import { setTimeout as sleep } from "node:timers/promises";

/** How long a condition may take before the test fails. */
export const PATIENCE = Number(process.env.RESHELVE_PATIENCE ?? 180) * 1000;

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, what = String(check), timeout = PATIENCE) {
  const deadline = Date.now() + timeout;
  for (let pause = 10; Date.now() < deadline; pause = Math.min(pause * 1.5, 200)) {
    const value = await check();
    if (value) return value;
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
