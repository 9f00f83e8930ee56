// The SQL console. Nothing runs, and nothing large is downloaded, until the reader presses Run.

import { button, field, html, rest, row, sentences, shareButton } from "#kit";
import { onDisk } from "#kit/address.js";
import { saveFile } from "#kit/save_file.js";
import { count, counted } from "#model/numbers.js";
import { PAGE_SIZE } from "../model/result.js";
import { statements } from "../model/statements.js";
import { Engine } from "./engine.js";
import { table } from "./table.js";
import "./console.css";

/** @import { Child, Figure, Widget } from "#kit" */
/** @import { Result } from "../model/result.js" */

const EMPTY = "Type a query first.";
const WORDS = sentences({
  onDisk: `The console cannot run from a folder on disk. Paste the query into the command below
    instead.`,
  waiting: "Nothing runs until you press Run.",
  edited: "The query has changed. These rows are from the one that you last ran.",
  loading: "Downloading the engine and the results, then running…",
  running: "Running…",
  stopped: "Stopped.",
  none: "No rows.",
  page: "Rows {first} to {last} of {total}.",
  fetching: "Fetching every row…",
  saved: "Saved {rows}.",
  cutShort: "There are more, but that is the console's limit.",
});

/** @type {Widget} */
export default {
  defaults: { sql: "SELECT table_name, comment FROM duckdb_tables() ORDER BY 1" },
  // What the reader last typed outlasts any query that a link brings.
  memory: { typed: "" },
  fragment: "sql",
  // Or the browser's list of visited pages would gain an address for every key that is pressed.
  linkOnRequest: true,
  fault({ sql }) {
    // A link that was cut or mangled decodes to the replacement character.
    if (sql.includes("\uFFFD")) return "The query holds a character that could not be read.";
    return statements(sql).length ? "" : EMPTY;
  },
  view(figure) {
    const asCode = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    const editor = html("textarea", { rows: 6, ...asCode });
    editor.addEventListener("input", () => figure.set({ sql: editor.value, typed: editor.value }));
    const query = [field(figure, "sql", "Query", editor), wayBack(figure, editor)];
    if (onDisk) {
      showOnQueryLink(editor);
      return [html("p", { class: "say" }, WORDS.onDisk()), ...query];
    }
    return [...query, runner(figure, editor)];
  },
};

/**
 * A button that brings back the reader's own query, on show while another has taken its place.
 * @param {Figure} figure
 * @param {HTMLTextAreaElement} editor
 */
function wayBack(figure, editor) {
  const back = button("Back to what I typed", () => {
    figure.set({ sql: figure.settings.typed });
    editor.focus();
  });
  figure.mirror(({ sql, typed }) => (back.hidden = !typed.trim() || typed === sql));
  return back;
}

/**
 * The page's own links to queries change only the fragment, and so scroll nowhere by themselves.
 * @param {HTMLElement} control The part of the console that takes the focus.
 */
function showOnQueryLink(control) {
  for (const link of document.querySelectorAll('a[href^="#sql="]')) {
    // Back returns to where the page stood on leaving, and that should be at the query too.
    link.addEventListener("click", () => {
      control.closest("section")?.scrollIntoView();
      control.focus({ preventScroll: true });
    });
  }
}

/**
 * Everything below the editor: the buttons, and the rows that they fetch.
 * @param {Figure} figure
 * @param {HTMLTextAreaElement} editor
 */
function runner(figure, editor) {
  const engine = new Engine();
  const grid = html("div", { class: "rows", tabindex: 0, role: "group", "aria-label": "Result" });
  const run = button("Run", () => work(runQuery));
  const stop = button("Stop", () => reset(WORDS.stopped()));
  const previous = button("Previous", () => work((signal) => turnTo(start - PAGE_SIZE, signal)));
  const next = button("Next", () => work((signal) => turnTo(start + PAGE_SIZE, signal)));
  const csv = button("Download CSV", () => work(download));
  const buttons = row(run, stop, shareButton(figure));
  const edited = html("p", { class: "note" }, WORDS.edited());
  const answer = html("div", { class: "answer" }, buttons, figure.status, edited, grid);
  answer.append(row(previous, next, csv));
  /** @type {Result | undefined} */
  let result;
  /** The index of the first row on show. */
  let start = 0;
  /** The query that the rows answer. */
  let asked = "";

  function showEdited() {
    edited.hidden = !result || asked === figure.settings.sql;
  }

  /** @param {boolean} busy */
  function showBusy(busy) {
    rest([run], busy);
    rest([stop], !busy);
    rest([csv], busy || !result);
    rest([previous], busy || !result || start === 0);
    rest([next], busy || !result?.hasPageAfter(start));
  }

  function clearRows() {
    result = undefined;
    grid.replaceChildren();
    showEdited();
  }

  /** @param {Child} message */
  function reset(message) {
    figure.cancel();
    clearRows();
    figure.say(message);
    showBusy(false);
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  function work(task) {
    const halt = () => engine.stop();
    figure.start(async (signal) => {
      showBusy(true);
      signal.addEventListener("abort", halt);
      try {
        await task(signal);
      } catch (error) {
        signal.throwIfAborted();
        const message = error instanceof Error ? error.message : `${error}`;
        figure.say(html("span", { class: "error" }, message));
      }
      signal.removeEventListener("abort", halt);
      showBusy(false);
      answer.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {AbortSignal} signal */
  async function runQuery(signal) {
    const { sql } = figure.settings;
    figure.link();
    clearRows();
    if (figure.fault) return figure.say(figure.fault);
    figure.say(engine.loaded ? WORDS.running() : WORDS.loading());
    const started = await engine.run(sql);
    signal.throwIfAborted();
    result = started;
    asked = sql;
    showEdited();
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
    grid.scrollTop = 0;
    if (!rows.length) return figure.say(WORDS.none());
    const total = `${result.finished ? "" : "at least "}${count(result.rows.length)}`;
    figure.say(WORDS.page({ first: count(start + 1), last: count(start + rows.length), total }));
  }

  /** @param {AbortSignal} signal */
  async function download(signal) {
    if (!result) return;
    figure.say(WORDS.fetching());
    const { lines, cutShort } = await result.csv();
    signal.throwIfAborted();
    saveFile("query.csv", "text/csv", lines);
    figure.say(
      WORDS.saved({ rows: counted(lines.length - 1, "row") }),
      cutShort && WORDS.cutShort(),
    );
  }

  editor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run.click();
  });
  // Rows stay while their query is edited, but not under one that came from a link or from Back.
  /** @type {string | undefined} */
  let inEditor;
  editor.addEventListener("input", () => (inEditor = editor.value), { capture: true });
  figure.mirror(({ sql }) => {
    if (sql !== inEditor) reset(figure.fault || WORDS.waiting());
    inEditor = sql;
    showEdited();
  });
  // Not the editor, for a phone's keyboard would then cover Run.
  showOnQueryLink(run);
  return answer;
}
