// Titles that look like HTML, which every screen must show as text.

import assert from "node:assert/strict";

export const MARKUP = "<img class=planted src=x><b class=planted>x</b>";

/** Fails unless the page shows `MARKUP` letter for letter, and has made no element of it. */
export async function assertMarkupIsText(page, selector = "body") {
  const look = (selector, markup) => ({
    shown: document.querySelector(selector).textContent.includes(markup),
    elements: document.querySelectorAll(".planted").length,
  });
  assert.deepEqual(await page.evaluate(look, selector, MARKUP), { shown: true, elements: 0 });
}
