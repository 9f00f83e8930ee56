// Text that outlasts the tab. A reader may have turned storage off, or filled it.

/**
 * What is kept under a name; null if nothing is.
 * @param {string} name Such as "yahtzee.play".
 */
export function recall(name) {
  try {
    return localStorage.getItem(`lastmover.${name}`);
  } catch {
    return null;
  }
}

/**
 * Keep some text, and say whether that worked.
 * @param {string} name What to keep it under.
 * @param {string} text The text.
 */
export function keep(name, text) {
  try {
    localStorage.setItem(`lastmover.${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name What is kept under it is dropped. */
export function forget(name) {
  if (recall(name) !== null) localStorage.removeItem(`lastmover.${name}`);
}

/**
 * The rest of each name that begins in a certain way, and under which something is kept.
 * @param {string} start Such as "yahtzee.game.".
 */
export function namesAfter(start) {
  const prefix = `lastmover.${start}`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
