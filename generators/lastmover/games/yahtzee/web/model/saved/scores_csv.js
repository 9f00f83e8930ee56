// The scores of every game for a spreadsheet: a row for each card.

import { csvLine } from "#model/csv.js";
import { sharesOf } from "../game.js";
import { BOXES } from "../rules.js";
import { jokerBonus, lowerTicks, totalOf, upperBonus, upperOf } from "../sheet.js";
import { isPlayed } from "./record.js";

/** @import { Game } from "../game.js" */
/** @import { GameRecord } from "./record.js" */

const ABOUT = ["game", "date", "dice", "finished", "seat", "player"];
const SUMS = ["ticked_boxes", "upper_bonus", "yahtzee_bonus", "total", "won"];
/** Without the mark at its start, Excel garbles any letter with an accent. */
export const CSV_HEADING = `\ufeff${csvLine([...ABOUT, ...BOXES, ...SUMS])}`;

/** @param {string} name A spreadsheet would run "=1+1", and turn "007" into 7. */
const asText = (name) =>
  /^([=+\-@'"(.$£€\d]|true$|false$)/i.test(name.normalize("NFKC")) ? `'${name}` : name;

/** @param {Date} date Its day where the reader is, as in 2027-01-31. */
export function dayText(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/**
 * @param {GameRecord} record A game.
 * @param {Game} game As it stands.
 * @param {number} number Its number in the file.
 */
export function csvRows(record, { order, sheets, names }, number) {
  const date = record.began ? dayText(new Date(record.began)) : undefined;
  const about = [number, date, isPlayed(record) ? "page" : "real", record.turn ? "no" : "yes"];
  const shares = record.turn || order.length === 1 ? [] : sharesOf(sheets.map(totalOf));
  return order.map((player, seat) => {
    const sheet = sheets[player];
    const cells = [
      ...[...about, seat + 1, asText(names[player])],
      ...sheet.boxes.map((filled) => filled?.points),
      ...[sheet.ticks.upper + lowerTicks(sheet), upperBonus(upperOf(sheet)), jokerBonus(sheet)],
      ...[totalOf(sheet), shares[player]],
    ];
    return csvLine(cells.map((cell) => (cell === undefined ? null : `${cell}`)));
  });
}
