// A game as it is saved, and as a backup holds it. Every later release must open this format.

import { Refusal } from "#model/typed.js";
import { isOver, turnIn } from "../game.js";
import { Log } from "../log.js";
import { doubtIn } from "../mending.js";
import { readNames } from "../names.js";
import { checkPlayed } from "../playing.js";
import { BOXES } from "../rules.js";
import { totalOf } from "../sheet.js";

/** @typedef {"scores" | "advice" | "hidden"} Way Scores alone; or dice, with advice or without. */

/**
 * @typedef {object} GameRecord
 * @property {number} version
 * @property {string} id
 * @property {number} began In milliseconds from 1970; 0 if it is not known.
 * @property {number} changed The same.
 * @property {string[]} names By player.
 * @property {Way} way How it is being kept.
 * @property {boolean} chances Whether they are shown.
 * @property {string[]} entries As in `entries.js`.
 * @property {number[]} totals By player. These follow from the entries, and let a list be made quickly.
 * @property {number} turn The same. It is 0 once the game is over.
 */

export const VERSION = 2;
export const WAYS = /** @type {Way[]} */ (["scores", "advice", "hidden"]);
export const DAMAGED = "It is damaged.";
export const NEWER = "It was saved by a newer version of this page. Go online, and reload.";
/** The latest moment that a date can hold and still be written with four digits. */
const LATEST = Date.UTC(9999, 0);

/** @param {Pick<GameRecord, "entries">} record Whether the page throws its dice. */
export const isPlayed = ({ entries }) => Boolean(entries[1]?.startsWith("seed"));

/** @param {GameRecord} record Its players' names, in the order of play. */
export function namesInOrder({ entries, names }) {
  const orders = entries.flatMap((text) => /^(?:players|order) (\d+)/.exec(text)?.[1] ?? []);
  return [...(orders.at(-1) ?? "")].flatMap((player) => names[Number(player)] ?? []);
}

/**
 * A record that is up to date with its game.
 * @param {Pick<GameRecord, "id" | "began" | "changed" | "way" | "chances">} record All the rest.
 * @param {Log} log The game.
 * @returns {GameRecord}
 */
export function withLog({ id, began, changed, way, chances }, { game, entries }) {
  const lastTurn = doubtIn(game) ? BOXES.length : 0;
  const standing = {
    totals: game.sheets.map(totalOf),
    turn: isOver(game) ? lastTurn : turnIn(game),
  };
  const about = { version: VERSION, id, began, changed, names: game.names, way, chances };
  return { ...about, ...standing, entries: [...entries] };
}

/** @param {string} text What it holds as JSON; an empty object if it is not JSON. */
export function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** @type {(list: unknown, type: string) => boolean} Whether it is some values, all of one type. */
export const isListOf = (list, type) =>
  Array.isArray(list) && list.length > 0 && list.every((each) => typeof each === type);

/**
 * A record, if it has the right shape. Otherwise a `Refusal` is thrown.
 * @param {any} value What was saved.
 * @returns {GameRecord}
 */
export function readRecord(value) {
  const { version, id, began, changed, names, way, chances, entries, totals, turn } = value ?? {};
  if (Number.isInteger(version) && version > VERSION) throw new Refusal(NEWER);
  const whole = [
    version === VERSION,
    typeof id === "string" && /^[a-z\d-]{1,80}$/.test(id),
    [began, changed, turn].every((each) => Number.isInteger(each) && each >= 0 && each < LATEST),
    isListOf(names, "string") && isListOf(entries, "string"),
    isListOf(totals, "number") && totals.length === names?.length,
    WAYS.includes(way) && typeof chances === "boolean",
  ];
  if (whole.includes(false)) throw new Refusal(DAMAGED);
  return value;
}

/**
 * A record's game, played through by the rules. If it is damaged, a `Refusal` is thrown.
 * @param {GameRecord} record The record.
 */
export function logOf(record) {
  return orDamaged(() => {
    const log = new Log(record.entries, readNames(record.names));
    if (isPlayed(record)) checkPlayed(log);
    return log;
  });
}

/**
 * What some reading gives. Whatever it refuses is refused as damaged.
 * @template Result
 * @param {() => Result} read The reading.
 */
export function orDamaged(read) {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof Refusal ? new Refusal(DAMAGED, { cause }) : cause;
  }
}

/** @param {string[]} texts A few letters that change when they do. */
export function checksum(texts) {
  let sum = 0;
  for (const letter of texts.join()) sum = (sum * 131 + letter.charCodeAt(0)) % 35_184_372_088_777;
  return sum.toString(36);
}
