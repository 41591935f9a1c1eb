// Builds elements. A string only ever becomes a text node, so a bookmark's title cannot become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {{ [E in keyof HTMLElementEventMap as `on${E}`]?: (event: HTMLElementEventMap[E]) => void }} Listeners */
/** @typedef {Listeners & Record<string, unknown>} Props */

/** Their attributes give only the initial state. */
const PROPERTIES = new Set(["value", "checked", "selected", "indeterminate"]);

/**
 * Props are attributes, or listeners such as `onclick`. `false`, `null` and `undefined` leave out a prop or a
 * child, except that `aria-*` attributes spell out "true" and "false".
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  const element = document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  // Children come first, since a <select> can only take the value of an option that it has.
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value });
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * Replaces an element's children. Keyboard focus passes to the new element with the same `data-focus`.
 * @param {Element} container
 * @param {Child[]} children
 */
export function fill(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
  container.replaceChildren(...nodes(children));
  const heir = focused && container.querySelector(`[data-focus="${CSS.escape(focused)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * An element that the page's HTML is known to hold.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * Opens a web address in a new tab. Any other, such as a bookmarklet, stays plain text.
 * @param {string} url
 * @param {Props | null} props
 * @param {Child[]} children
 */
export function webLink(url, props, ...children) {
  if (!/^https?:\/\//i.test(url)) return h("span", props, ...children);
  return h("a", { ...props, href: url, target: "_blank", rel: "noreferrer" }, ...children);
}

/**
 * Calls `listener` when the `key` it is given differs from the last, so that a redraw does not replace a button
 * under the pointer for nothing.
 * @returns {(key: unknown, listener: () => unknown) => void}
 */
export function whenChanged() {
  /** @type {string | undefined} */
  let last;
  return (key, listener) => {
    const next = JSON.stringify([key]);
    if (next === last) return;
    last = next;
    listener();
  };
}

/**
 * Runs `action` once calls have paused for `delay` milliseconds.
 * @param {() => unknown} action
 * @param {number} delay
 */
export function debounce(action, delay) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}

/**
 * Runs `action` once what has been built so far is on screen. A hidden page gets no frames, and waits only briefly.
 * @param {() => unknown} action
 * @returns {() => void} Cancels it.
 */
export function afterPaint(action) {
  const cancel = () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  const run = () => {
    cancel();
    action();
  };
  let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(run)));
  const timer = setTimeout(run, 100);
  return cancel;
}
