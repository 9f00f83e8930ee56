// The game in progress, saved after every entry and shared among the reader's tabs.

import { html } from "#kit";
import { keep, recall } from "#kit/storage.js";
import { faultIn } from "#model/typed.js";
import { Log } from "../model/log.js";

/** @import { Figure } from "#kit" */

/**
 * @typedef {object} Aside
 * @property {number} [box] One that is picked, but not yet scored.
 * @property {number} [player] Whose it is, in the adviser.
 * @property {boolean} [hint] Whether the best play was asked for.
 * @property {string} [fault] Why the last thing that was tried was refused.
 */

const NOT_SAVED = "Your game is not being saved. Keep this page open.";

export class SavedGame {
  /** @type {Log | undefined} */
  log;
  /** Says what has gone wrong with saving, if anything has. */
  note = html("p", { class: "warning saving", role: "status" });
  #name;
  #figure;
  #check;
  /** @type {string | null} What storage held when it was last read or written. */
  #stored = null;

  /**
   * @param {string} name What the game is kept under. Saved games depend on it.
   * @param {Figure} figure It has the setting `aside`, and is drawn again when another tab
   *   changes the game.
   * @param {(log: Log) => void} check Throws a `Refusal` for a game that this page cannot go on with.
   */
  constructor(name, figure, check = () => {}) {
    this.#name = name;
    this.#figure = figure;
    this.#check = check;
    const catchUp = () => this.#read() && figure.redraw();
    addEventListener("storage", catchUp);
    // A page that is waiting behind Back hears nothing.
    figure.mirror(catchUp);
  }

  /** Take up the stored game if it is news, and say whether it was. */
  #read() {
    const text = recall(this.#name);
    if (text === null || text === this.#stored) return false;
    this.#stored = text;
    this.log = undefined;
    const fault = faultIn(() => {
      const log = Log.read(text);
      this.#check(log);
      this.log = log;
    });
    this.note.textContent =
      fault && `Your saved game cannot be opened. ${fault} Starting another will replace it.`;
    return true;
  }

  /** @returns {Aside} What the reader has pointed at. It lasts until the game has moved on. */
  get aside() {
    const { game, ...aside } = JSON.parse(this.#figure.settings.aside || "{}");
    return game === `${this.log}` ? aside : {};
  }

  /** @param {Aside} aside The table is drawn again, with this. It outlasts Back and a reload. */
  point(aside) {
    const points = aside.fault || aside.hint || aside.box !== undefined;
    const text = points ? JSON.stringify({ game: `${this.log}`, ...aside }) : "";
    // Most taps point at nothing, and writing the history would slow them.
    if (text === this.#figure.settings.aside) this.#figure.redraw();
    else this.#figure.set({ aside: text });
  }

  /** @param {string[]} entries Those of a game to take this one's place. A `Refusal` may be thrown. */
  begin(entries) {
    this.log = new Log(entries);
    this.#write();
  }

  /**
   * Change the game, and save it.
   * @param {(log: Log) => void} change It may throw a `Refusal`.
   * @returns {string} The refusal; empty if there was none.
   */
  change(change) {
    const fault = faultIn(() => this.log && change(this.log));
    this.#write();
    return fault;
  }

  #write() {
    const kept = keep(this.#name, `${this.log}`);
    if (kept) this.#stored = `${this.log}`;
    this.note.textContent = kept ? "" : NOT_SAVED;
  }
}
