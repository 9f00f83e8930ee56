// Keeping the games safe: a backup file, a spreadsheet, and the home screen.

import { bold, button, fill, html, inSlices, row } from "#kit";
import { saveFile } from "#kit/save_file.js";
import { canInstall, install, isInstalled } from "#kit/installing.js";
import { keep, recall } from "#kit/storage.js";
import { counted } from "#model/numbers.js";
import { faultIn, Refusal } from "#model/typed.js";
import { backupText, gamesIn, LARGEST_BACKUP } from "../model/saved/backup.js";
import { logOf } from "../model/saved/record.js";
import { CSV_HEADING, csvRows, dayText } from "../model/saved/scores_csv.js";

/** @import { Room } from "../table/room.js" */

const LAST_BACKUP = "yahtzee.backup";
/** Reading and writing files goes on, whatever is tapped meanwhile. */
const TO_THE_END = new AbortController().signal;

/** @param {Room} room Every game is saved as one file. Words that say so are given. */
async function exportAll({ shelf }) {
  const { records, unreadable } = shelf.contents();
  const name = `yahtzee-${dayText(new Date())}.json`;
  const others = unreadable.map(({ text }) => text);
  saveFile(name, "application/json", [await inSlices(backupText(records, others), TO_THE_END)]);
  keep(LAST_BACKUP, `${Date.now()}`);
  return `Look for ${name} among your downloads. It holds ${counted(records.length, "game")}.`;
}

/** @param {Room} room The page's. The offer to install or export, while a finished game could be lost. */
export function keepSafe(room) {
  const since = Number(recall(LAST_BACKUP));
  const atRisk = room.shelf
    .contents()
    .records.filter(({ turn, changed }) => !turn && changed > since);
  if (!atRisk.length || isInstalled()) return undefined;
  const said = html("p", { role: "status" });
  const byHand =
    "On an iPhone or iPad, tap Share, then Add to Home Screen. That copy starts empty, so export " +
    "a backup here first, and import it there. In other browsers, look for Install in the menu.";
  return html(
    "div",
    { class: "keep-safe" },
    html(
      "p",
      {},
      bold("Keep your games safe."),
      " They are only in this browser. On an iPhone or in Safari, they go after seven days away." +
        " On your home screen they are spared, and the pad opens with no network.",
    ),
    row(
      button("Add to home screen", () => (canInstall() ? install() : fill(said, byHand))),
      button("Export a backup", async () => fill(said, await exportAll(room))),
    ),
    said,
  );
}

export class BackupPanel {
  #room;
  #said = html("p", { role: "status" });
  #file = html("input", { type: "file", accept: ".json,application/json", hidden: "" });

  /** @param {Room} room The page's. */
  constructor(room) {
    this.#room = room;
    this.#file.addEventListener("change", () => this.#import());
    this.element = html(
      "div",
      { class: "backup" },
      html("h2", {}, "Backup"),
      html(
        "p",
        {},
        "One file holds every game. Importing it adds to those that are here, and loses none.",
      ),
      row(
        button("Export everything", async () => this.#say(await exportAll(room))),
        button("Import a backup", () => this.#file.click()),
        button("Scores as CSV", () => this.#exportScores()),
      ),
      this.#file,
      this.#said,
    );
  }

  /**
   * @param {string} words
   * @param {string} [look]
   */
  #say(words, look = "") {
    fill(this.#said, words).className = look;
    this.#said.scrollIntoView({ block: "nearest" });
  }

  async #exportScores() {
    const records = this.#room.shelf.contents().records.reverse();
    const lines = [CSV_HEADING];
    let damaged = 0;
    function* write() {
      for (const [place, record] of records.entries()) {
        if (faultIn(() => lines.push(...csvRows(record, logOf(record).game, place + 1)))) damaged++;
        yield;
      }
    }
    await inSlices(write(), TO_THE_END);
    const name = `yahtzee-scores-${dayText(new Date())}.csv`;
    saveFile(name, "text/csv", lines);
    const left = damaged ? ` It leaves out ${counted(damaged, "damaged game")}.` : "";
    this.#say(`Look for ${name} among your downloads.${left}`);
  }

  async #import() {
    const file = this.#file.files?.[0];
    if (!file) return;
    this.#say("Reading the backup…");
    try {
      const { games, faults } = await gamesInFile(file);
      const added = this.#room.shelf.add(games);
      this.#room.figure.redraw();
      const known = games.length - added;
      const words = [
        (added || !known) && `Imported ${counted(added, "game")}.`,
        known &&
          `${counted(known, "game")} that you had already ${known > 1 ? "were" : "was"} skipped.`,
        faults[0],
        faults.length > 1 && `In all, ${faults.length} were left out.`,
      ];
      this.#say(words.filter(Boolean).join(" "), faults.length ? "warning" : "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#say(
        `${error.message} Nothing was imported, and your games are as they were.`,
        "warning",
      );
    } finally {
      this.#file.value = "";
    }
  }
}

/** @param {File} file */
async function gamesInFile(file) {
  if (file.size > LARGEST_BACKUP) {
    throw new Refusal(`That file is over ${LARGEST_BACKUP / 1e6} MB, which no backup is.`);
  }
  const text = await file.text().catch(() => {
    throw new Refusal("That file could not be read.");
  });
  return inSlices(gamesIn(text), TO_THE_END);
}
