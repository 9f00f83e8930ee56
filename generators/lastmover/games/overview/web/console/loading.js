// Start DuckDB-Wasm on the results file: read-only, and cut off from the network.

import { siteAddress } from "#kit/address.js";

/**
 * As much of DuckDB-Wasm's and Arrow's types as the console uses.
 * @typedef {{ numRows: number, getChildAt(column: number): Iterable<unknown> }} Batch
 * @typedef {object} Reader
 * @property {() => Promise<void>} open
 * @property {{ fields: { name: string, type: object }[] }} schema
 * @property {() => Promise<IteratorResult<Batch>>} next
 */

/** @typedef {{ send(sql: string, stream: boolean): Promise<Reader> }} Connection */

const SETTINGS = `
  SET errors_as_json = true;
  SET autoinstall_known_extensions = false;
  SET autoload_known_extensions = false;
  SET enable_external_access = false;
  SET lock_configuration = true`;
const CANNOT_START = "The engine could not start. Press Run to try again, or use a newer browser.";

/**
 * Download the engine and the results, and open the one with the other.
 * @param {AbortSignal} signal Ends the downloads and the worker.
 * @returns {Promise<Connection>}
 */
export async function connect(signal) {
  // The scripts are fetched too: an import cannot be cancelled, nor tried again once it has failed.
  const [results, ...parts] = await Promise.all([
    download("data/results.duckdb", "application/octet-stream", signal),
    download("vendor/duckdb.js", "text/javascript", signal),
    download("vendor/duckdb-worker.js", "text/javascript", signal),
    download("vendor/duckdb.wasm", "application/wasm", signal),
  ]);
  const [library, script, engine] = parts.map((part) => URL.createObjectURL(part));
  try {
    // DuckDB-Wasm waits for ever on an engine that does not compile.
    await WebAssembly.compile(await parts[2].arrayBuffer());
    signal.throwIfAborted();
    const worker = new Worker(script);
    signal.addEventListener("abort", () => worker.terminate());
    /** @type {Promise<never>} */
    const broken = new Promise((_, fail) => worker.addEventListener("error", fail));
    return await Promise.race([open(results, library, worker, engine), broken]);
  } catch (cause) {
    throw new Error(CANNOT_START, { cause });
  } finally {
    for (const address of [library, script, engine]) URL.revokeObjectURL(address);
  }
}

/**
 * @param {Blob} results
 * @param {string} library The address of DuckDB-Wasm's module.
 * @param {Worker} worker
 * @param {string} engine The address of its WebAssembly.
 * @returns {Promise<Connection>}
 */
async function open(results, library, worker, engine) {
  const duckdb = await import(library);
  const database = new duckdb.AsyncDuckDB(new duckdb.VoidLogger(), worker);
  await database.instantiate(engine);
  await database.registerFileBuffer("results.duckdb", new Uint8Array(await results.arrayBuffer()));
  await database.open({ path: "results.duckdb", accessMode: duckdb.DuckDBAccessMode.READ_ONLY });
  const connection = await database.connect();
  await connection.query(SETTINGS);
  return connection;
}

/**
 * @param {string} path
 * @param {string} type The media type that the file should have, whatever the server says.
 * @param {AbortSignal} signal
 */
async function download(path, type, signal) {
  /** @param {string} why */
  const failure = (why) => new Error(`Could not download ${path}: ${why}. Press Run to try again.`);
  const dropped = () => Promise.reject(failure("the connection failed"));
  const response = await fetch(siteAddress(path), { signal }).catch(dropped);
  if (!response.ok) throw failure(`the server answered ${response.status}`);
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw failure("a web page came in its place");
  }
  return new Blob([await response.arrayBuffer().catch(dropped)], { type });
}
