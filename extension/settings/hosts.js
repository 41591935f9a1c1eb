// The one host permission that a provider needs.

/** Firefox also wants consent before bookmarks are sent anywhere. Chromium refuses the field. */
const DATA = location.protocol === "moz-extension:" ? { data_collection: ["bookmarksInfo"] } : null;

/**
 * Call this directly in a click: Firefox refuses a request that follows an `await`.
 * @param {string | null} origin A match pattern, or null if the provider has no host.
 */
export async function requestHost(origin) {
  if (origin && !(await chrome.permissions.request({ origins: [origin], ...DATA }))) {
    throw new Error(`Reshelve was not allowed to reach ${origin}, so nothing was sent. Try again, and allow it.`);
  }
}

/**
 * Gives up every other host.
 * @param {string | null} origin
 */
export async function keepOnlyHost(origin) {
  const { origins: granted = [] } = await chrome.permissions.getAll();
  const origins = granted.filter((other) => other !== origin && /^https?:/.test(other));
  if (origins.length > 0) await chrome.permissions.remove({ origins, ...(origin ? null : DATA) });
}
