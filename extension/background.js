// Hosts the core: forwards commands to it, shows its status, and keeps it running. It decides nothing.

import init, { Core } from "../pkg/reshelve.js";
import { answerInParts } from "./lib/bulk.js";
import { watchArrivals } from "./tidy/arrivals.js";

/** @import { Command, Status } from "../pkg/reshelve.js" */

const core = init().then(() => Core.start(publish));

// A listener that is added after an await misses the event that woke the worker.
chrome.runtime.onMessage.addListener((command, _sender, respond) => {
  send(command).then(
    (ok) => respond({ ok }),
    (error) => respond({ error: error.message }),
  );
  return true;
});
chrome.runtime.onConnect.addListener((port) => answerInParts(port, send));
chrome.alarms.onAlarm.addListener(work);
chrome.runtime.onStartup.addListener(work);
chrome.runtime.onInstalled.addListener(work);
const tellArrivals = watchArrivals(send);
work();

/** @param {Command} command */
function send(command) {
  return keptAlive((core) => core.handle(command)).finally(work);
}

function work() {
  // It fails only if the core has crashed. With no alarm, the worker then falls idle and is replaced.
  keptAlive((core) => core.work()).catch(() => wakeAt(null));
}

/**
 * The browser stops a worker that has made no extension call for 30 s, even with a request pending.
 * @template T
 * @param {(core: Core) => Promise<T>} task
 */
function keptAlive(task) {
  const pulse = setInterval(() => chrome.runtime.getPlatformInfo(), 20_000);
  return core.then(task).finally(() => clearInterval(pulse));
}

/** @type {Status | undefined} */
let shown;
let timer = 0;

/** @param {Status} status */
function publish(status) {
  chrome.storage.session.set({ status });
  if (status.badge !== shown?.badge) chrome.action.setBadgeText({ text: status.badge });
  if (status.wake_at !== shown?.wake_at) wakeAt(status.wake_at);
  tellArrivals(status);
  shown = status;
}

/**
 * The timer is punctual, and the alarm outlives the worker.
 * @param {number | null} when
 */
function wakeAt(when) {
  clearTimeout(timer);
  if (when === null) return void chrome.alarms.clear();
  timer = setTimeout(work, when - Date.now());
  chrome.alarms.create({ when, periodInMinutes: 0.5 });
}
