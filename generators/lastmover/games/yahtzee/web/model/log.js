// A game with all that has happened in it.

import { applied, entry, opened } from "./entries.js";

/** @import { Game } from "./game.js" */

export class Log {
  /** @type {string[]} */
  entries;
  /** @type {Game[]} The game after each entry. */
  games;

  /**
   * @param {string[]} entries An opening, and any that follow it. A `Refusal` may be thrown.
   * @param {string[]} names By player.
   */
  constructor([opening, ...rest], names) {
    this.entries = [opening];
    this.games = [opened(opening, names)];
    for (const text of rest) this.add(text);
  }

  /** The game as it stands. */
  get game() {
    return this.games[this.games.length - 1];
  }

  /** The first word of the latest thing that was done. Seeing a hint does nothing. */
  get latest() {
    return this.entries[this.latestPlace].split(" ")[0];
  }

  /** Its place among the entries. */
  get latestPlace() {
    let place = this.entries.length - 1;
    while (this.entries[place] === entry.hint) place--;
    return place;
  }

  /**
   * Add an entry. If it is refused, nothing changes.
   * @param {string} text The entry.
   */
  add(text) {
    this.games.push(applied(this.game, text));
    this.entries.push(text);
  }

  /** Take back the latest thing that was done, unless it is the opening. */
  undo() {
    this.entries.length = this.games.length = Math.max(1, this.latestPlace);
  }
}
