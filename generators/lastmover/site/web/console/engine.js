// DuckDB-Wasm on the results file: loaded on first use, read-only, and cut off from the network.

import { siteAddress } from "../address.js";
import { Result } from "../model/result.js";

/** @import { Cells } from "../model/result.js" */

/**
 * As much of DuckDB-Wasm's and Arrow's types as is used here.
 * @typedef {{ numRows: number, getChildAt(column: number): Iterable<unknown> }} Batch
 * @typedef {object} Reader
 * @property {() => Promise<void>} open
 * @property {{ fields: { name: string }[] }} schema
 * @property {() => Promise<IteratorResult<Batch>>} next
 */

/** @typedef {{ send(sql: string, stream: boolean): Promise<Reader> }} Connection */

const LOCK_DOWN = `
  SET autoinstall_known_extensions = false;
  SET autoload_known_extensions = false;
  SET enable_external_access = false;
  SET lock_configuration = true`;

export class Engine {
  /** @type {Promise<Connection> | undefined} */
  #connection;
  #life = new AbortController();

  /** Whether a query can start without a fresh download. */
  get loaded() {
    return Boolean(this.#connection);
  }

  /** Ending the worker is the one way to halt any query. The next query starts another. */
  stop() {
    this.#life.abort();
    this.#life = new AbortController();
    this.#connection = undefined;
  }

  /**
   * Start a query.
   * @param {string} sql The query, as the reader typed it.
   */
  async run(sql) {
    const { signal } = this.#life;
    this.#connection ??= connect(signal).catch((error) => {
      if (!signal.aborted) this.stop();
      throw error;
    });
    const connection = await this.#connection;
    // DuckDB writes each value as text better than we could. Anything that cannot be wrapped so
    // is run as it stands, which also gives its own error message for a bad query.
    const asText = `SELECT COLUMNS(*)::VARCHAR FROM query('${sql.replaceAll("'", "''")}')`;
    const reader = await connection.send(asText, true).catch(() => connection.send(sql, true));
    await reader.open();
    const columns = reader.schema.fields.map((column) => column.name);
    return new Result(columns, async () => {
      const next = await reader.next();
      return next.done ? undefined : rowsOf(next.value, columns.length);
    });
  }
}

/**
 * @param {AbortSignal} signal Ends the downloads and the worker.
 * @returns {Promise<Connection>}
 */
async function connect(signal) {
  const worker = new Worker(siteAddress("vendor/duckdb-worker.js"));
  signal.addEventListener("abort", () => worker.terminate());
  /** @type {Promise<never>} */
  const broken = new Promise((_, fail) => {
    worker.addEventListener("error", () => {
      fail(new Error("The database engine could not be loaded."));
    });
  });
  return Promise.race([openResults(worker, signal), broken]);
}

/**
 * @param {Worker} worker
 * @param {AbortSignal} signal
 * @returns {Promise<Connection>}
 */
async function openResults(worker, signal) {
  const duckdb = await import(siteAddress("vendor/duckdb.js"));
  const [file, engine] = await Promise.all([
    download("data/results.duckdb", signal),
    download("vendor/duckdb.wasm", signal),
  ]);
  const database = new duckdb.AsyncDuckDB(new duckdb.VoidLogger(), worker);
  const module = URL.createObjectURL(new Blob([engine], { type: "application/wasm" }));
  await database.instantiate(module);
  URL.revokeObjectURL(module);
  await database.registerFileBuffer("results.duckdb", new Uint8Array(file));
  await database.open({ path: "results.duckdb", accessMode: duckdb.DuckDBAccessMode.READ_ONLY });
  const connection = await database.connect();
  await connection.query(LOCK_DOWN);
  return connection;
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function download(path, signal) {
  const response = await fetch(siteAddress(path), { signal });
  if (!response.ok) throw new Error(`Could not download ${path}.`);
  return response.arrayBuffer();
}

/**
 * @param {Batch} batch
 * @param {number} width How many columns it has.
 * @returns {Cells[]}
 */
function rowsOf(batch, width) {
  const columns = Array.from({ length: width }, (_, column) => [...batch.getChildAt(column)]);
  return Array.from({ length: batch.numRows }, (_, row) =>
    columns.map((column) => (column[row] === null ? null : `${column[row]}`)),
  );
}
