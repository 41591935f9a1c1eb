// The popup's tabs. Only the one that shows is mounted, so the others cost nothing during a run.

import { byId } from "../lib/dom.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Selects the first tab.
 * @param {Record<string, (panel: HTMLElement) => () => void>} mounts By the panel's id. Each returns its clean-up.
 * @returns {(name: string) => void} Selects a tab.
 */
export function startTabs(mounts) {
  const names = Object.keys(mounts);
  let selected = "";
  let unmount = () => {};

  /** @param {string} wanted */
  function select(wanted) {
    if (wanted === selected) return;
    selected = wanted;
    for (const name of names) {
      byId(name).hidden = name !== selected;
      byId(`${name}-tab`).ariaSelected = String(name === selected);
      byId(`${name}-tab`).tabIndex = name === selected ? 0 : -1;
    }
    unmount();
    unmount = mounts[selected](byId(selected));
    byId("scroller").scrollTop = 0;
  }

  for (const name of names) byId(`${name}-tab`).addEventListener("click", () => select(name));
  byId("tabs").addEventListener("keydown", ({ key }) => {
    const step = STEPS[key];
    if (!step) return;
    select(names[(names.indexOf(selected) + step + names.length) % names.length]);
    byId(`${selected}-tab`).focus();
  });
  select(names[0]);
  return select;
}
