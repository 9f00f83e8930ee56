// Every game as one file, and how a game from elsewhere joins those that are here.

import { faultIn, Refusal } from "#model/typed.js";
import { checksum, logOf, NEWER, parsed, readRecord, VERSION, withLog } from "./record.js";

/** @import { GameRecord } from "./record.js" */

const FORMAT = "lastmover-yahtzee";
/** Bytes. It is several times what a browser will store. */
export const LARGEST_BACKUP = 20e6;

/**
 * Write a backup, in steps. Each game is played through, so that one that is damaged cannot spoil the file.
 * @param {GameRecord[]} records Every game.
 * @param {string[]} others Whatever else was stored as one, so that it is not left behind.
 * @returns {Generator<void, string>}
 */
export function* backupText(records, others) {
  /** @type {GameRecord[]} */
  const games = [];
  const unreadable = [...others];
  for (const record of records) {
    const fault = faultIn(() => games.push(withLog(record, logOf(record))));
    if (fault) unreadable.push(JSON.stringify(record));
    yield;
  }
  return `${JSON.stringify({ format: FORMAT, version: VERSION, games, unreadable })}\n`;
}

/**
 * Read a backup, in steps: its games, each played through, and what is wrong with any that are left
 * out. If the file as a whole cannot be read, a `Refusal` is thrown.
 * @param {string} text The file's.
 * @returns {Generator<void, { games: GameRecord[], faults: string[] }>}
 */
export function* gamesIn(text) {
  const { format, version, games } = parsed(text);
  if (format !== FORMAT) {
    if (text.includes(FORMAT)) throw new Refusal("That backup is damaged, or was cut short.");
    throw new Refusal("That is not a backup of this score pad. Choose a file that ends in .json.");
  }
  if (Number.isInteger(version) && version > VERSION) {
    throw new Refusal(`That backup cannot be opened. ${NEWER}`);
  }
  if (version !== VERSION || !Array.isArray(games)) throw new Refusal("That backup is damaged.");
  /** @type {{ games: GameRecord[], faults: string[] }} */
  const found = { games: [], faults: [] };
  for (const [place, game] of games.entries()) {
    const fault = faultIn(() => {
      const checked = withLog(readRecord(game), logOf(game));
      if (`${checked.totals}` !== `${game.totals}`) throw new Refusal("Its totals do not add up.");
      found.games.push(checked);
    });
    if (fault) found.faults.push(`Game ${place + 1} of that backup was left out. ${fault}`);
    yield;
  }
  return found;
}

/** @type {(part: GameRecord, whole: GameRecord) => boolean} */
const begins = (part, whole) => part.entries.every((text, at) => text === whole.entries[at]);

/**
 * What to store so that a game is here, and nothing that is here is lost; nothing, if it is already.
 * A game that went on differently in two places becomes two.
 * @param {GameRecord} record The game.
 * @param {(id: string) => GameRecord | "unreadable" | undefined} stored What is here under an id.
 * @returns {GameRecord | undefined}
 */
export function merged(record, stored) {
  const here = stored(record.id);
  if (!here) return record;
  if (here !== "unreadable" && begins(record, here)) return undefined;
  if (here !== "unreadable" && begins(here, record) && here.changed <= record.changed)
    return record;
  const id = `${record.id.split("-")[0]}-${checksum([record.id, ...record.entries])}`;
  return merged({ ...record, id }, stored);
}
