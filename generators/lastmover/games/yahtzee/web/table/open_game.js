// The game that this tab has open. It is saved after every entry, and follows what other tabs do to it.

import { faultIn } from "#model/typed.js";
import { newId, stampOf } from "../history/shelf.js";
import { Log } from "../model/log.js";
import { logOf, withLog } from "../model/saved/record.js";

/** @import { Figure } from "#kit" */
/** @import { Shelf } from "../history/shelf.js" */
/** @import { GameRecord } from "../model/saved/record.js" */

/**
 * What the reader has pointed at, which is no part of the game.
 * @typedef {object} Aside
 * @property {number} [box] One that is picked, but not yet scored.
 * @property {number} [player] Whose it is, on the score pad.
 * @property {"menu" | "dice" | "move"} [pad] What is open on the score pad, if not that box's scores.
 * @property {import("../model/game.js").Cell} [to] Where that box's score is being moved.
 * @property {boolean} [all] Whether every card is shown in place of the dice.
 * @property {boolean} [hint] Whether the best play was asked for.
 * @property {string} [note] What has just been mended.
 * @property {string[][]} [redo] The entries of each step that has just been undone, the latest first.
 * @property {string} [fault] Why the last thing that was tried was refused.
 */

const OVERTAKEN = "Another tab has just changed this game. Check it, and try again.";

export class OpenGame {
  /** @type {{ record: GameRecord, log: Log } | undefined} */
  now;
  /** Why the game that was asked for cannot be opened; otherwise empty. */
  fault = "";
  #figure;
  #shelf;
  /** @type {string | null} What the shelf held when it was last read or written. */
  #text = null;

  /**
   * @param {Figure} figure Its setting `open` is the game's id, and it has the setting `aside`.
   * @param {Shelf} shelf The games.
   */
  constructor(figure, shelf) {
    this.#figure = figure;
    this.#shelf = shelf;
  }

  /** Take up the stored game if it is news, and say whether it was. */
  catchUp() {
    const text = this.#shelf.text(this.#figure.settings.open);
    if (text === this.#text) return false;
    this.#text = text;
    this.now = undefined;
    this.fault = faultIn(() => {
      const record = this.#shelf.record(this.#figure.settings.open);
      this.now = record && { record, log: logOf(record) };
    });
    return true;
  }

  /** @returns {Aside} It lasts until the game has moved on. */
  get aside() {
    const { stamp, ...aside } = JSON.parse(this.#figure.settings.aside || "{}");
    return this.now && stamp === stampOf(this.now.record) ? aside : {};
  }

  /** @param {Aside} aside The table is drawn again, with this. It outlasts Back and a reload. */
  point(aside) {
    const points = Object.values(aside).some((value) => value || value === 0);
    const stamp = points && this.now && stampOf(this.now.record);
    const text = stamp ? JSON.stringify({ stamp, ...aside }) : "";
    // Most taps point at nothing, and writing the history would slow them.
    if (text === this.#figure.settings.aside) this.#figure.redraw();
    else this.#figure.set({ aside: text });
  }

  /**
   * Save a new game, and give its id. A `Refusal` may be thrown.
   * @param {string[]} entries Its first.
   * @param {string[]} names By player.
   * @param {Pick<GameRecord, "way" | "chances">} look How it is to be kept.
   */
  begin(entries, names, { way, chances }) {
    const [id, now] = [newId(), Date.now()];
    this.#shelf.save(
      withLog({ id, began: now, changed: now, way, chances }, new Log(entries, names)),
    );
    return id;
  }

  /**
   * Change the game, and save it.
   * @param {(log: Log) => void} change It may throw a `Refusal`.
   * @param {Partial<Pick<GameRecord, "way" | "chances" | "names">>} others Any other changes.
   * @returns {string} The refusal; empty if there was none.
   */
  change(change, others = {}) {
    if (this.catchUp() || !this.now) return OVERTAKEN;
    const log = others.names ? new Log(this.now.log.entries, others.names) : this.now.log;
    const fault = faultIn(() => change(log));
    const record = withLog({ ...this.now.record, ...others, changed: Date.now() }, log);
    this.#shelf.save(record);
    this.#text = this.#shelf.text(record.id);
    this.now = { record, log };
    return fault;
  }
}
