// The lines of an edited plan that the core could not follow.

import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { longList } from "../lib/parts.js";

/** @import { Problem } from "../../pkg/reshelve.js" */

const FIRST_PROBLEMS = 5;

/** @param {Problem[]} problems */
export function problemCount(problems) {
  return plural(problems.length, "line needs", "lines need") + " fixing";
}

/**
 * @param {Problem[]} problems
 * @param {(line: number) => void} [goTo] Makes each line's number a button.
 */
export function problemList(problems, goTo) {
  const row = (/** @type {Problem} */ { line, message }) => {
    const label = `Line ${line}`;
    const place = goTo
      ? h("button", { class: "quiet small", onclick: () => goTo(line) }, label)
      : h("strong", null, label);
    return h("li", { class: "plan-problem" }, place, h("span", { class: "grow" }, message));
  };
  return longList(problems, row, { shown: FIRST_PROBLEMS });
}
