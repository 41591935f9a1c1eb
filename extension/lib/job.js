// The present job: its progress, its counters and its buttons.

import { fill, h, whenChanged } from "./dom.js";
import { count, percent } from "./format.js";
import { act } from "./notify.js";
import { notice } from "./parts.js";

/** @import { Counts, JobKind, JobView, Status } from "../../pkg/reshelve.js" */

/** @type {Record<JobKind, string>} */
const ACTIVITIES = {
  run: "Organizing",
  plan: "Planning",
  apply: "Applying the plan",
  decide: "Filing",
  cleanup: "Tidying",
  undo: "Undoing",
  redo: "Redoing",
  reset: "Resetting",
};

/**
 * Whether a job of this kind sorts bookmarks into AUTO, REVIEW and SKIPPED.
 * @param {JobKind | undefined} kind
 */
export function isRun(kind) {
  return kind === "run" || kind === "plan";
}

/**
 * Whether the job is a review decision that is written in one go. Showing its progress would only be a flash.
 * @param {Status} status
 */
export function isInstant({ state, job }) {
  return state === "running" && job?.kind === "decide" && (job.progress === 0 || job.progress === 1);
}

/** A progress bar and its words. It is updated in place, so that the bar moves smoothly. */
export function progressView() {
  const bar = h("progress", { max: 1, "aria-label": "Progress" });
  const activity = h("strong", { role: "status" });
  const text = h("span", { class: "grow muted job-text" });
  const share = h("span", { class: "muted" });
  const element = h("div", { class: "stack tight" }, h("div", { class: "row" }, activity, text, share), bar);
  const changed = whenChanged();
  return {
    element,
    /**
     * @param {Pick<JobView, "kind" | "progress" | "text" | "stopping">} job
     * @param {boolean} stopped
     */
    update(job, stopped) {
      const word = stopped ? "Stopped" : job.stopping ? "Stopping" : ACTIVITIES[job.kind];
      changed(word, () => fill(activity, word));
      fill(text, job.text);
      fill(share, percent(job.progress));
      bar.value = job.progress;
    },
  };
}

/** @param {Counts} counts */
export function countsView({ auto, review, skipped, stays, waiting }) {
  /** @type {(kind: string, name: string, number: number, title: string) => HTMLElement} */
  const counter = (kind, name, number, title) =>
    h("div", { class: kind, title }, h("dt", null, name), h("dd", null, count(number)));
  const others = [
    stays > 0 && `${count(stays)} already in the right folder`,
    waiting > 0 && `${count(waiting)} waiting for others like them`,
  ].filter(Boolean);
  return h(
    "div",
    { class: "stack tight" },
    h(
      "dl",
      { class: "counts" },
      counter("auto", "AUTO", auto, "Sure enough to file without asking"),
      counter("unsure", "REVIEW", review, "Left in place until you decide"),
      counter("skipped", "SKIPPED", skipped, "No folder fits"),
    ),
    others.length > 0 && h("p", { class: "hint" }, others.join(" · ")),
  );
}

/** The full page's card for the present job, hidden while there is none. */
export function jobCard() {
  const progress = progressView();
  const buttons = h("div", { class: "row" });
  const problem = h("div", { role: "alert" });
  progress.element.classList.add("grow");
  const top = h("div", { class: "job-top row wrap" }, progress.element, buttons);
  const element = h("section", { class: "card job", "aria-label": "Present job", hidden: true }, top, problem);
  const changed = whenChanged();
  return {
    element,
    /** @param {Status} status */
    update({ state, job }) {
      element.hidden = !job || state === "planned";
      if (!job) return;
      const stopped = state === "stopped";
      element.classList.toggle("brief", job.kind === "decide" && !stopped);
      progress.update(job, stopped);
      changed([stopped, job.stopping, job.problem, job.uses_provider], () => {
        fill(buttons, jobButtons(job, stopped));
        fill(problem, job.problem && notice("problem", job.problem));
      });
    },
  };
}

/**
 * @param {JobView} job
 * @param {boolean} stopped
 */
function jobButtons(job, stopped) {
  if (!stopped) {
    return [h("button", { "data-focus": "job", disabled: job.stopping, onclick: () => act({ type: "stop" }) }, "Stop")];
  }
  const resume = (/** @type {boolean} */ on_device) => () => act({ type: "resume", on_device });
  return [
    h("button", { class: "primary", "data-focus": "job", onclick: resume(false) }, "Resume"),
    job.uses_provider && h("button", { onclick: resume(true) }, "Continue on this device"),
    h("button", { onclick: () => act({ type: "end" }) }, "End"),
  ];
}
