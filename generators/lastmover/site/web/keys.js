// The keyboard: its place in a figure that changes, arrow keys in a grid, and shortcuts.

const CONTROLS = "button, input, select, textarea";
const UNUSABLE = ":disabled, [hidden], [hidden] *";

/**
 * The part of an element that should have the focus, if one is marked `data-first`.
 * @param {Element} element The element.
 * @returns {HTMLElement | null}
 */
export function firstIn(element) {
  return element.querySelector(`[data-first]:not(${UNUSABLE})`);
}

/**
 * Whenever the control that has the focus goes away, give the focus to the first, or the nearest.
 * @param {HTMLElement} section The figure's.
 */
export function keepFocus(section) {
  /** @type {Element[]} What has the focus, and each thing that was around it. */
  let path = [];
  const isGone = () => !path[0].isConnected || path[0].matches(UNUSABLE);
  const watcher = new MutationObserver(() => {
    if (!isGone()) return;
    watcher.disconnect();
    if (![document.body, path[0]].includes(document.activeElement ?? document.body)) return;
    const near = path.map((part) => part.querySelector(`:is(${CONTROLS}):not(${UNUSABLE})`));
    const heir = firstIn(section) ?? near.find((control) => control?.isConnected);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  });
  section.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((part) => part instanceof Element);
    const changes = { childList: true, attributeFilter: ["hidden", "disabled"] };
    watcher.observe(section, { subtree: true, ...changes });
  });
  const stopIfLeft = () => isGone() || path[0] === document.activeElement || watcher.disconnect();
  section.addEventListener("focusout", () => queueMicrotask(stopIfLeft));
}

/**
 * Make a grid of buttons one stop for the Tab key, within which the arrow keys move.
 * @param {HTMLElement[]} buttons Row after row.
 * @param {number} columns How many are in a row.
 */
export function arrowKeys(buttons, columns) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  for (const [place, button] of buttons.entries()) {
    button.tabIndex = place ? -1 : 0;
    button.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      if (!(event.key in steps)) return;
      event.preventDefault();
      buttons[place + steps[event.key]]?.focus({ preventScroll: true });
    });
  }
}

/**
 * Give some keys a meaning while the focus is in an element, and not in one of its boxes.
 * @param {HTMLElement} element The element.
 * @param {Record<string, () => void>} keys What each does, by its name in small letters.
 */
export function shortcuts(element, keys) {
  element.addEventListener("keydown", (event) => {
    const action = keys[event.key.toLowerCase()];
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || modified || event.repeat || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    action();
  });
}
