// The migration of a game saved in version 1, when each page held one game for one or two.
// The reader was player 0, and an entry could mean the mover without naming them.

import { Refusal } from "#model/typed.js";
import { ORDERS } from "../challenge.js";
import { entry, opened, summaryText } from "../entries.js";
import { allDown, moverIn } from "../game.js";
import { summaryOf } from "../joining.js";
import { Log } from "../log.js";
import { COMPUTER } from "../names.js";
import { BOXES, JOKER_BONUS } from "../rules.js";
import { holdsFifty, scoreOf, upperOf, wasJoker } from "../sheet.js";
import * as records from "./record.js";

/** @import { Sheet } from "../sheet.js" */

/** What its games were kept under. */
export const NAMES_IN_STORAGE = ["yahtzee.adviser", "yahtzee.play"];

const OPENING = /^(first|second|alone)(.*)$/;
const UNCHANGED = /^(dice|drop|hold|keep|rethrows|score|correct|hint|target|seed|rival)\b/;

/**
 * The same game in today's format. If it is damaged, a `Refusal` is thrown.
 * @param {string} text What was saved.
 * @param {string} id For the record.
 * @param {number} now The time.
 */
export function fromVersion1(text, id, now) {
  const { version, entries } = records.parsed(text);
  if (version !== 1 || !records.isListOf(entries, "string")) throw new Refusal(records.DAMAGED);
  const log = records.orDamaged(() => translated(entries));
  const record = records.withLog({ id, began: 0, changed: now, way: "advice", chances: true }, log);
  records.logOf(record);
  return record;
}

/** @param {string} text */
function openingOf(text) {
  const [, seat, summaries] = OPENING.exec(text) ?? [];
  if (!seat) throw new Refusal(records.DAMAGED);
  return entry.opening(ORDERS[/** @type {keyof typeof ORDERS} */ (seat)]) + summaries;
}

/** @param {string[]} entries */
function translated(entries) {
  const played = records.isPlayed({ entries });
  const names = entries[0].startsWith("alone") ? ["You"] : ["You", played ? COMPUTER : "Rival"];
  const log = new Log([openingOf(entries[0])], names);
  /** By player: the jokers since their card was begun or replaced, whether corrected or not. */
  const jokers = names.map(() => 0);
  for (const text of entries.slice(1)) {
    const [player, [kind, name, points]] = [moverIn(log.game), text.split(" ")];
    const cell = { player, box: BOXES.indexOf(name) };
    // Version 1 took a written score for a joker only if nothing else could make it.
    if (kind === "write") log.add(entry.write(cell, Number(points), "plain"));
    else if (kind === "cards") replaceCards(log, openingOf(text.slice("cards ".length)), jokers);
    else if (UNCHANGED.test(text)) log.add(text);
    else throw new Refusal(records.DAMAGED);

    const scores = kind === "write" || kind === "score";
    if (scores && wasJoker(log.game.sheets[player], cell.box)) jokers[player]++;
    if (!played && allDown(log.game) && !log.game.advised) log.add(entry.hint);
  }
  return log;
}

/**
 * Put the cards of another opening in place of these, but for any that the reader left as it was shown.
 * @param {Log} log
 * @param {string} opening
 * @param {number[]} jokers
 */
function replaceCards(log, opening, jokers) {
  const wanted = opened(opening, log.game.names);
  for (const [player, sheet] of log.game.sheets.entries()) {
    const summary = summaryOf(wanted.sheets[player]);
    if (summaryText(summary) === summaryText(asShown(sheet, jokers[player]))) continue;
    for (const [box, filled] of sheet.boxes.entries()) {
      if (filled?.time) log.add(entry.clear({ player, box }));
    }
    log.add(entry.ticks(player, summary));
    jokers[player] = 0;
  }
  log.add(entry.order(wanted.order));
  if (moverIn(log.game) !== moverIn(wanted)) log.add(entry.turn(moverIn(wanted)));
}

/**
 * @param {Sheet} sheet
 * @param {number} jokers
 */
function asShown(sheet, jokers) {
  const fifty = holdsFifty(sheet);
  const bonuses = fifty ? jokers * JOKER_BONUS : 0;
  const lower = sheet.ticks.lower + scoreOf(sheet.boxes.slice(6)) + bonuses;
  return { open: sheet.open, upper: upperOf(sheet), lower, fifty };
}
