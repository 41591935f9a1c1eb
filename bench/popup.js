// How soon the popup is drawn and Stop is acknowledged.

import { setTimeout as sleep } from "node:timers/promises";
import { latency } from "./report.js";

/** @import { App } from "./background.js" */

export const LIMIT_MS = 200;
const SAMPLES = 5;
/** The gaps between samples double from this, so that a few samples fall in every phase of a run of any length. */
const FIRST_GAP_MS = 100;
const ASK_EVERY_MS = 100;

/**
 * @param {App} app
 * @param {string} name
 */
export async function popupFigure(app, name) {
  const samples = [];
  while (samples.length < SAMPLES) samples.push(await app.evaluate(timePopup));
  return latency(name, samples, LIMIT_MS);
}

/**
 * Runs `task`, and times the popup now and then meanwhile.
 * @template Value
 * @param {App} app
 * @param {() => Promise<Value>} task
 * @returns {Promise<[Value, number[]]>}
 */
export function withPopupTimes(app, task) {
  const ended = new AbortController();
  const sample = async () => {
    const samples = [];
    for (let gap = FIRST_GAP_MS; await sleep(gap, true, { signal: ended.signal }).catch(() => false); gap *= 2) {
      samples.push(await app.evaluate(timePopup));
    }
    return samples;
  };
  return Promise.all([task().finally(() => ended.abort()), sample()]);
}

/**
 * Runs `task`, and times the background's answers to Status all through its job. Stop is answered in the same way, so
 * the worst of them is the longest that a Stop could have waited.
 * @template Value
 * @param {App} app
 * @param {() => Promise<Value>} task
 * @returns {Promise<[Value, number[]]>}
 */
export async function withAnswerTimes(app, task) {
  await app.evaluate((gap) => {
    const answers = (globalThis.answers = { times: [], wanted: true });
    const ask = async (wasRunning) => {
      const start = performance.now();
      const { ok } = await chrome.runtime.sendMessage({ type: "status" });
      if (wasRunning) answers.times.push(performance.now() - start);
      if (answers.wanted) setTimeout(ask, gap, ok.value.state === "running");
    };
    ask(false);
  }, ASK_EVERY_MS);
  const value = await task();
  const { times } = await app.evaluate(() => Object.assign(globalThis.answers, { wanted: false }));
  return [value, times];
}

/**
 * Starts a run over all that is in scope, and stops it several times. It leaves the run stopped, unless that ends first.
 * @param {App} app
 * @param {string} name
 */
export async function stopFigure(app, name) {
  const samples = [];
  while (samples.length < SAMPLES) {
    await app.send(samples.length === 0 ? { type: "organize", again: true } : { type: "resume" });
    await sleep(FIRST_GAP_MS * 2 ** samples.length);
    const ms = await app.evaluate(timeStop);
    const { state } = await app.waitForStatus(({ state }) => state !== "running");
    if (ms === null || state !== "stopped") break;
    samples.push(ms);
  }
  return latency(name, samples, LIMIT_MS);
}

/** In a frame, one clock covers the loading and the drawing. The time of the browser's own popup window is left out. */
export async function timePopup() {
  const start = performance.now();
  const frame = document.createElement("iframe");
  frame.src = chrome.runtime.getURL("extension/popup.html");
  document.body.append(frame);
  while (!frame.contentDocument?.body?.dataset.state) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const ms = performance.now() - start;
  frame.remove();
  return ms;
}

/** Null if there was no run to stop. */
async function timeStop() {
  const start = performance.now();
  const { ok } = await chrome.runtime.sendMessage({ type: "stop" });
  return ok?.value.job?.stopping || ok?.value.state === "stopped" ? performance.now() - start : null;
}
