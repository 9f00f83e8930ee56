// The SQL console. Nothing runs, and nothing large is downloaded, until the reader presses Run.

import { onDisk } from "../address.js";
import { button, field, shareButton } from "../controls.js";
import { announcer, html, row } from "../dom.js";
import { count } from "../model/numbers.js";
import { PAGE_SIZE } from "../model/result.js";
import { Engine } from "./engine.js";
import { table } from "./table.js";

/** @import { Result } from "../model/result.js" */
/** @import { State } from "../model/state.js" */
/** @import { Widget } from "../widget.js" */

const EMPTY = "Type a query first.";
const WAITING = "Nothing runs until you press Run.";
const FROM_DISK =
  "The console cannot run from a folder on disk. Paste the query into the command below instead.";

/** @type {Widget} */
export default {
  defaults: { sql: "SELECT table_name, comment FROM duckdb_tables() ORDER BY 1" },
  plainNames: true,
  // The site's host can see the address, so a query that is only being typed stays out of it.
  linkOnRequest: true,
  fault({ sql }) {
    // A link that was cut or mangled decodes to the replacement character.
    if (sql.includes("\uFFFD")) return "The query holds a character that could not be read.";
    return sql.trim() ? "" : EMPTY;
  },
  view(state) {
    const editor = html("textarea", { rows: 8, spellcheck: "false", autocapitalize: "off" });
    const query = field(state, "sql", "Query", editor);
    if (onDisk) return [html("p", { class: "say" }, FROM_DISK), query];
    return [query, ...runner(state, editor)];
  },
};

/**
 * Everything below the editor: the buttons, and the rows that they fetch.
 * @param {State} state
 * @param {HTMLTextAreaElement} editor
 */
function runner(state, editor) {
  const engine = new Engine();
  const status = announcer();
  const grid = html("div", { class: "rows", tabindex: 0, role: "group", "aria-label": "Result" });
  const run = button("Run", () => work(runQuery));
  const stop = button("Stop", () => reset("Stopped."));
  const previous = button("Previous", () => work((signal) => turnTo(start - PAGE_SIZE, signal)));
  const next = button("Next", () => work((signal) => turnTo(start + PAGE_SIZE, signal)));
  const csv = button("Download CSV", () => work(download));
  /** @type {Result | undefined} */
  let result;
  /** The index of the first row on show. */
  let start = 0;

  /** @param {boolean} busy */
  function showBusy(busy) {
    const focused = document.activeElement;
    run.disabled = busy;
    stop.disabled = !busy;
    csv.disabled = busy || !result;
    previous.disabled = busy || !result || start === 0;
    next.disabled = busy || !result?.hasPageAfter(start);
    if (focused instanceof HTMLButtonElement && focused.disabled) (busy ? stop : run).focus();
  }

  function clearRows() {
    result = undefined;
    grid.replaceChildren();
  }

  /** @param {string} message */
  function reset(message) {
    state.cancel();
    clearRows();
    status.say(message);
    showBusy(false);
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  function work(task) {
    const pressed = document.activeElement;
    const halt = () => engine.stop();
    state.start(async (signal) => {
      showBusy(true);
      signal.addEventListener("abort", halt);
      try {
        await task(signal);
      } catch (error) {
        signal.throwIfAborted();
        const message = error instanceof Error ? error.message : `${error}`;
        status.say(html("span", { class: "error" }, message));
      }
      signal.removeEventListener("abort", halt);
      showBusy(false);
      if (pressed instanceof HTMLButtonElement && !pressed.disabled) pressed.focus();
    });
  }

  /** @param {AbortSignal} signal */
  async function runQuery(signal) {
    const { sql } = state.settings;
    state.link();
    clearRows();
    if (!sql.trim()) return status.say(EMPTY);
    status.say(
      engine.loaded ? "Running…" : "Downloading the engine and the results, then running…",
    );
    const started = await engine.run(sql);
    signal.throwIfAborted();
    result = started;
    await turnTo(0, signal);
  }

  /**
   * @param {number} first
   * @param {AbortSignal} signal
   */
  async function turnTo(first, signal) {
    if (!result) return;
    const rows = await result.page(first);
    signal.throwIfAborted();
    start = first;
    grid.replaceChildren(table(result.columns, rows));
    if (!rows.length) return status.say("No rows.");
    const total = `${result.finished ? "" : "at least "}${count(result.rows.length)}`;
    status.say(`Rows ${count(start + 1)} to ${count(start + rows.length)} of ${total}.`);
  }

  /** @param {AbortSignal} signal */
  async function download(signal) {
    if (!result) return;
    status.say("Fetching every row…");
    const { lines, cutShort } = await result.csv();
    signal.throwIfAborted();
    const href = URL.createObjectURL(new Blob(lines, { type: "text/csv" }));
    html("a", { href, download: "query.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const more = cutShort ? " There are more, but that is the console's limit." : "";
    status.say(`Saved ${count(lines.length - 1)} rows.${more}`);
  }

  editor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run.click();
  });
  onQueryLink((sql) => {
    state.set({ sql });
    reset(WAITING);
    editor.focus();
  });
  reset(WAITING);
  return [row(run, stop, shareButton(state)), status.element, grid, row(previous, next, csv)];
}

/**
 * Take over the page's own links to queries, so that the engine stays loaded.
 * @param {(sql: string) => void} open Called with the query of the link that was followed.
 */
function onQueryLink(open) {
  for (const link of document.querySelectorAll('a[href*="console.html?sql="]')) {
    const { searchParams } = new URL(/** @type {HTMLAnchorElement} */ (link).href);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      open(searchParams.get("sql") ?? "");
    });
  }
}
