// Carries large commands and replies as JSON text. One message takes at most 64 MB, and a large backup is more.
// Firefox also passes a long list several times faster as text than as objects.

/** @import { Command, Reply } from "../../pkg/reshelve.js" */
/** @typedef {{ ok: Reply } | { error: string }} Envelope */

const PART_LENGTH = 2 ** 22;
/** Exports, and the views that grow with the number of bookmarks. @type {Command["type"][]} */
const LARGE_REPLIES = ["export", "review", "plan", "session", "duplicates"];

/** @param {Command} command */
export function isBulky(command) {
  return LARGE_REPLIES.includes(command.type) || JSON.stringify(command).length > PART_LENGTH;
}

/**
 * In a page.
 * @param {Command} command
 * @returns {Promise<Envelope>}
 */
export function sendInParts(command) {
  const port = chrome.runtime.connect();
  post(port, command);
  return receive(port).finally(() => port.disconnect());
}

/**
 * In the background.
 * @param {chrome.runtime.Port} port
 * @param {(command: Command) => Promise<Reply>} send
 */
export function answerInParts(port, send) {
  receive(port)
    .then(send)
    .then(
      (ok) => post(port, { ok }),
      (error) => post(port, { error: error.message }),
    )
    // The page has closed.
    .catch(() => {});
}

/**
 * @param {chrome.runtime.Port} port
 * @param {Command | Envelope} value
 */
function post(port, value) {
  const json = JSON.stringify(value);
  for (let start = 0; start < json.length;) {
    let part = json.slice(start, start + PART_LENGTH);
    // Half of a surrogate pair would not survive the journey.
    if (/[\ud800-\udbff]/.test(part.slice(-1))) part = part.slice(0, -1);
    port.postMessage(part);
    start += part.length;
  }
  port.postMessage("");
}

/** @param {chrome.runtime.Port} port */
async function receive(port) {
  let json = "";
  await new Promise((resolve, reject) => {
    port.onMessage.addListener((part) => (part ? (json += part) : resolve(undefined)));
    port.onDisconnect.addListener(() => reject(new Error(chrome.runtime.lastError?.message ?? "The port closed.")));
  });
  return JSON.parse(json);
}
