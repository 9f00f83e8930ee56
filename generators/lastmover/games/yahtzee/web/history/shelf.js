// Every game that this browser holds. Each is stored under a name of its own, so that no tab and
// no new game can write over another.

import { forget, keep, namesAfter, recall } from "#kit/storage.js";
import { faultIn, Refusal } from "#model/typed.js";
import { merged } from "../model/saved/backup.js";
import { parsed, readRecord } from "../model/saved/record.js";
import { fromVersion1, NAMES_IN_STORAGE } from "../model/saved/version_1.js";

/** @import { Account } from "../model/review/review.js" */
/** @import { GameRecord } from "../model/saved/record.js" */

const [GAME, REVIEW] = ["yahtzee.game.", "yahtzee.review."];
/** Raise this when a review would come out differently, and the stored ones are worked out again. */
const JUDGE = 1;

/** @param {GameRecord} record It changes whenever the game does. */
export const stampOf = ({ id, changed, entries }) => `${id} ${changed} ${entries.length}`;

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

export class Shelf {
  /** @type {Map<string, { text: string, over: string | null }>} By id: what storage would not take. */
  #unsaved = new Map();
  /** @type {Map<string, Account[]>} By stamp. */
  #accounts = new Map();
  /** @type {Map<string, { text: string, record: GameRecord }>} By id: what was last read. */
  #known = new Map();

  /** Whether some game is only in this page's memory. */
  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** Take in any game that version 1 saved. The old copy goes only once the new one is stored. */
  migrate() {
    for (const name of NAMES_IN_STORAGE) {
      const text = recall(name);
      if (text === null) continue;
      faultIn(() => {
        const record = this.#merged(fromVersion1(text, name.replace(".", ""), Date.now()));
        if (record) this.save(record);
        if (!this.hasUnsaved) forget(name);
      });
    }
  }

  /** @param {string} id A game's. Its text, or null. */
  text(id) {
    const unsaved = this.#unsaved.get(id);
    if (unsaved && unsaved.over !== recall(GAME + id)) {
      // Another tab has gone on with the stored game, so this tab's becomes a game of its own.
      this.#unsaved.delete(id);
      this.save({ ...JSON.parse(unsaved.text), id: newId() });
    }
    return this.#unsaved.get(id)?.text ?? recall(GAME + id);
  }

  /**
   * A game; nothing, if there is none. If it cannot be read, a `Refusal` is thrown.
   * Every screen lists the games, so each is parsed again only when its text has changed.
   * @param {string} id The game's.
   */
  record(id) {
    const text = this.text(id);
    if (text === null) return undefined;
    if (this.#known.get(id)?.text !== text) {
      this.#known.set(id, { text, record: readRecord(parsed(text)) });
    }
    return this.#known.get(id)?.record;
  }

  /** The games, newest first; and whatever else is stored as one, with why it cannot be read. */
  contents() {
    /** @type {GameRecord[]} */
    const records = [];
    /** @type {{ text: string, fault: string }[]} */
    const unreadable = [];
    for (const id of new Set([...namesAfter(GAME), ...this.#unsaved.keys()])) {
      const fault = faultIn(() => {
        const record = this.record(id);
        if (record) records.push(record);
      });
      if (fault) unreadable.push({ text: this.text(id) ?? "", fault });
    }
    for (const name of NAMES_IN_STORAGE) {
      const text = recall(name);
      const fault = text !== null && faultIn(() => fromVersion1(text, "old", 0));
      if (fault) unreadable.push({ text, fault });
    }
    records.sort((a, b) => b.began - a.began || b.changed - a.changed);
    return { records, unreadable };
  }

  /** @param {GameRecord} record If storage will not take it, it is tried again with each later one. */
  save(record) {
    this.#unsaved.set(record.id, { text: JSON.stringify(record), over: recall(GAME + record.id) });
    this.#storeUnsaved();
  }

  /** @param {string} id A game's. It becomes the one that was last changed. */
  touch(id) {
    faultIn(() => {
      const record = this.record(id);
      if (record) this.save({ ...record, changed: Date.now() });
    });
  }

  /** @param {string} id A game's. */
  remove(id) {
    this.#unsaved.delete(id);
    forget(GAME + id);
    forget(REVIEW + id);
    this.#storeUnsaved();
  }

  /**
   * Add games from a backup, and say how many were news. If there is no room for them all, a
   * `Refusal` is thrown and nothing changes.
   * @param {GameRecord[]} records The games.
   */
  add(records) {
    /** @type {[name: string, old: string | null][]} */
    const written = [];
    for (const each of records) {
      const record = this.#merged(each);
      if (!record) continue;
      const name = GAME + record.id;
      written.unshift([name, recall(name)]);
      if (keep(name, JSON.stringify(record))) continue;
      for (const [undone, old] of written) old === null ? forget(undone) : keep(undone, old);
      throw new Refusal("This browser has no room for those games, or its storage is turned off.");
    }
    return written.length;
  }

  /**
   * @param {GameRecord} record A finished game.
   * @returns {Account[] | undefined} By player, if it has been reviewed as it now stands.
   */
  accountsOf(record) {
    const { of, accounts } = parsed(recall(REVIEW + record.id) ?? "");
    return of === `${JUDGE} ${stampOf(record)}` ? accounts : this.#accounts.get(stampOf(record));
  }

  /**
   * @param {GameRecord} record A finished game.
   * @param {Account[]} accounts From its review, which takes too long to do for every visit.
   */
  keepAccounts(record, accounts) {
    this.#accounts.set(stampOf(record), accounts);
    if (this.hasUnsaved) return;
    const rounded = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === "number" ? Number(value.toFixed(5)) : value;
    keep(
      REVIEW + record.id,
      JSON.stringify({ of: `${JUDGE} ${stampOf(record)}`, accounts }, rounded),
    );
  }

  #storeUnsaved() {
    for (const [id, { text, over }] of this.#unsaved) {
      if (over !== recall(GAME + id)) continue;
      // Reviews can be worked out again, so they give way to a game.
      for (const review of keep(GAME + id, text) ? [] : namesAfter(REVIEW)) forget(REVIEW + review);
      if (recall(GAME + id) === text || keep(GAME + id, text)) this.#unsaved.delete(id);
    }
  }

  /** @param {GameRecord} record */
  #merged(record) {
    return merged(record, (id) =>
      faultIn(() => this.record(id)) ? "unreadable" : this.record(id),
    );
  }
}
