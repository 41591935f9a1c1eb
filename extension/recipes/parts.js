// Pieces that the recipe screens share.

import { h } from "../lib/dom.js";

/** @import { NamedFolder, RuleKind } from "../../pkg/reshelve.js" */

/** @type {Record<RuleKind, { name: string, example: string }>} */
export const RULE_KINDS = {
  site: { name: "Site is", example: "example.com" },
  url: { name: "Address is like", example: "example.com/docs/*" },
  word: { name: "Title has the word", example: "sourdough" },
};

/**
 * A folder's path, with the count that tells it from others of its name.
 * @param {NamedFolder} folder
 */
export function folderLabel({ path, note, deleted }) {
  return h("span", null, h("strong", null, path), " ", h("span", { class: deleted ? "badge problem" : "badge" }, note));
}

/**
 * @template {string} Value
 * @param {Record<string, unknown>} props
 * @param {[Value, string][]} options Each value and its label.
 * @param {Value} value
 * @param {(value: Value) => unknown} onChange
 */
export function select(props, options, value, onChange) {
  const onchange = () => onChange(options[element.selectedIndex][0]);
  const element = h(
    "select",
    { ...props, value, onchange },
    options.map(([value, label]) => h("option", { value }, label)),
  );
  return element;
}

/**
 * @param {RuleKind} kind
 * @param {Record<string, unknown>} props
 * @param {(kind: RuleKind) => unknown} onChange
 */
export function kindSelect(kind, props, onChange) {
  const options = /** @type {[RuleKind, string][]} */ (
    Object.entries(RULE_KINDS).map(([kind, { name }]) => [kind, name])
  );
  return select(props, options, kind, onChange);
}
