// Undo and reset, against the same writes as bare calls.

import assert from "node:assert/strict";
import { flatten } from "../tests/browser/support/index.js";
import { timeJob } from "./background.js";
import { count, time } from "./report.js";

/** @import { App } from "./background.js" */
/** @import { Figure } from "./report.js" */

const LIMITS = { chromium: 1, firefox: 1.3 };

/**
 * @param {App} app After a run.
 * @param {object[]} original The tree that undoing every session must give back.
 * @param {number} size
 * @returns {AsyncGenerator<Figure>}
 */
export async function* undoFigures(app, original, size) {
  const organized = await app.tree();
  const back = writesBetween(organized, original);
  const baseline = await timeBare(app, back);
  await timeBare(app, writesBetween(original, organized));
  const writes = `${count(back.moves.length + back.renames.length)} writes`;

  /** @type {(name: string, command: object) => Promise<Figure>} */
  const measure = async (name, command) => {
    const ms = await timeJob(app, command);
    assert.ok(JSON.stringify(await app.tree()) === JSON.stringify(original), `The ${name} did not give the tree back.`);
    return {
      name: `${name} at ${count(size)} (${writes})`,
      measured: `${time(ms)}, ${(ms / baseline).toFixed(2)}×`,
      baseline: `${time(baseline)} as bare calls`,
      target: `≤ ${LIMITS[app.name].toFixed(1)}×`,
      met: ms / baseline <= LIMITS[app.name],
    };
  };
  const undoLast = async (/** @type {number} */ count) => {
    const { undo_session: session } = await app.send({ type: "refresh" });
    return { type: "undo", what: { type: "last", session, count } };
  };

  const { sessions } = await app.send({ type: "history" });
  await app.send({ type: "refresh" });
  yield await measure("reset", { type: "reset", options: { keep_own_changes: false, bring_back: false } });
  await timeJob(app, await undoLast(1));
  yield await measure("undo", await undoLast(sessions.length));
}

/**
 * The calls that put each bookmark of one tree where it is in another, in an order that keeps each index in range.
 * @param {object[]} from
 * @param {object[]} to
 */
function writesBetween(from, to) {
  const present = new Map(flatten(from).map((node) => [node.id, node]));
  const wanted = flatten(to).flatMap(({ children = [] }) => children.map((node, index) => ({ ...node, index })));
  const differing = (/** @type {string} */ field) =>
    wanted.filter((node) => node.url && node[field] !== present.get(node.id)[field]);
  return {
    moves: differing("parentId").map(({ id, parentId, index }) => [id, { parentId, index }]),
    renames: differing("title").map(({ id, title }) => [id, { title }]),
  };
}

/**
 * @param {App} app
 * @param {ReturnType<typeof writesBetween>} writes
 * @returns {Promise<number>}
 */
function timeBare(app, writes) {
  const write = async ({ chrome }, { moves, renames }) => {
    const start = performance.now();
    for (const [id, destination] of moves) await chrome.bookmarks.move(id, destination);
    for (const [id, changes] of renames) await chrome.bookmarks.update(id, changes);
    return performance.now() - start;
  };
  return app.inWorker(write, writes);
}
