// A game with its history, and the text that it is saved as.

import { Refusal } from "#model/typed.js";
import { applied } from "./entries.js";

/** @import { Game } from "./game.js" */

/** The format of a saved game. Every later release must open this one. */
export const VERSION = 1;

export class Log {
  /** @type {string[]} */
  entries = [];
  /** @type {Game[]} The game after each entry. */
  games = [];

  /** @param {string[]} entries An opening, and any that follow it. */
  constructor(entries) {
    for (const text of entries) this.add(text);
  }

  /** The game as it stands. */
  get game() {
    return this.games[this.games.length - 1];
  }

  /** The first word of the latest entry. */
  get latest() {
    return this.entries[this.entries.length - 1].split(" ")[0];
  }

  /**
   * Add an entry. If it is refused, nothing changes.
   * @param {string} text The entry.
   */
  add(text) {
    this.games.push(applied(this.games.at(-1), text));
    this.entries.push(text);
  }

  /** Take back the latest entry, unless it is the opening. */
  undo() {
    if (this.entries.length === 1) return;
    this.entries.pop();
    this.games.pop();
  }

  /** The text to save. */
  toString() {
    return JSON.stringify({ version: VERSION, entries: this.entries });
  }

  /**
   * A saved game, played through by the rules. If it is damaged, a `Refusal` is thrown.
   * @param {string} text What was saved.
   */
  static read(text) {
    const { version, entries } = parsed(text);
    if (Number.isInteger(version) && version > VERSION) {
      throw new Refusal("It was saved by a newer version of this page.");
    }
    const whole = version === VERSION && Array.isArray(entries) && entries.length > 0;
    if (!whole || entries.some((each) => typeof each !== "string")) {
      throw new Refusal("It is damaged.");
    }
    try {
      return new Log(entries);
    } catch (cause) {
      throw cause instanceof Refusal ? new Refusal("It is damaged.", { cause }) : cause;
    }
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
