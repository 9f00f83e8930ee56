// The rows of a query, fetched only as they are wanted.

import { csvLine } from "#model/csv.js";

/** @typedef {(string | null)[]} Cells One row, as text; null for NULL. */

export const PAGE_SIZE = 50;
/** A page looks this many rows ahead, so that all but a long result has its exact count. */
export const LOOK_AHEAD = 10_000;
/** The console shows and saves no more rows than this. */
export const MOST_ROWS = 500_000;

export class Result {
  #nextBatch;
  /** @type {unknown} Why the rest cannot be had. DuckDB says so once, and then that there are none. */
  #failure;
  /** @type {Cells[]} Those fetched so far. */
  rows = [];
  /** Whether there are known to be no more. */
  finished = false;

  /**
   * @param {string[]} columns The columns' names.
   * @param {() => Promise<Cells[] | undefined>} nextBatch Fetches more rows; undefined at the end.
   */
  constructor(columns, nextBatch) {
    this.columns = columns;
    this.#nextBatch = nextBatch;
  }

  /**
   * One page of rows.
   * @param {number} start The index of its first row.
   */
  async page(start) {
    await this.#fetchUpTo(start + LOOK_AHEAD + 1);
    return this.rows.slice(start, start + PAGE_SIZE);
  }

  /**
   * Whether another page follows one that has been fetched.
   * @param {number} start The index of that page's first row.
   */
  hasPageAfter(start) {
    return start + PAGE_SIZE < Math.min(MOST_ROWS, this.rows.length);
  }

  /** Every row, up to the limit. */
  async all() {
    await this.#fetchUpTo(MOST_ROWS + 1);
    return this.rows.slice(0, MOST_ROWS);
  }

  /** The lines of a CSV file, headings first, and whether the limit left rows out. */
  async csv() {
    const lines = [this.columns, ...(await this.all())].map(csvLine);
    return { lines, cutShort: this.rows.length > MOST_ROWS };
  }

  /** @param {number} wanted */
  async #fetchUpTo(wanted) {
    while (!this.finished && this.rows.length < wanted) {
      if (this.#failure) throw this.#failure;
      const batch = await this.#nextBatch().catch((error) => {
        this.#failure = error;
        throw error;
      });
      this.finished = !batch;
      for (const cells of batch ?? []) this.rows.push(cells);
    }
  }
}
