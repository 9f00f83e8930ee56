// A game as a list of short lines of text, which is how it is saved and undone.
// It is played through by the rules when it is opened. It holds the computer's moves too, so a
// better player changes no saved game.
// Saved games depend on every form here, so none may change its meaning.

import { Refusal } from "#model/typed.js";
import * as steps from "./game.js";
import { joinedSheet } from "./joining.js";
import * as mending from "./mending.js";
import { BOXES, isOpen } from "./rules.js";
import { BLANK } from "./sheet.js";
import { openingOwner } from "./wording.js";

/** @import { Cell, Game } from "./game.js" */
/** @import { Summary } from "./joining.js" */
/** @import { Die } from "./mending.js" */

const BOX = `(?:${BOXES.join("|")})`;
const CELL = `([0-5] ${BOX})`;
const SUMMARY = String.raw`[01]{13}/\d{1,4}/\d{1,4}/(?:0|50)`;
const OPENING = new RegExp(`^players ([0-5]{1,6})((?: ${SUMMARY})*)$`);
const UNREADABLE = "An entry cannot be read.";

/** @param {boolean[]} marks */
const digits = (marks) => marks.map(Number).join("");
/** @param {string} text */
const marks = (text) => [...text].map((digit) => digit === "1");
/** @param {Cell} cell */
const cellText = ({ player, box }) => `${player} ${BOXES[box]}`;
/** @param {string} text */
const cellIn = (text) => ({ player: Number(text[0]), box: BOXES.indexOf(text.slice(2)) });

/** How each entry is written. */
export const entry = {
  /** @type {(order: number[], joined?: Summary[]) => string} The first entry of every game. */
  opening: (order, joined = []) =>
    ["players", order.join(""), ...joined.map(summaryText)].join(" "),
  /** @type {(order: number[]) => string} */
  order: (order) => `order ${order.join("")}`,
  /** @type {(faces: number[]) => string} */
  dice: (faces) => `dice ${faces.join("")}`,
  /** @type {(place: number) => string} */
  drop: (place) => `drop ${place}`,
  /** @type {(held: boolean[]) => string} */
  hold: (held) => `hold ${digits(held)}`,
  /** @type {(held: boolean[]) => string} */
  keep: (held) => `keep ${digits(held)}`,
  /** @type {(left: number) => string} */
  rethrows: (left) => `rethrows ${left}`,
  /** @type {(player: number) => string} */
  turn: (player) => `turn ${player}`,
  /** @type {(box: number) => string} */
  score: (box) => `score ${BOXES[box]}`,
  /** @type {(cell: Cell, points: number, kind?: "joker" | "plain") => string} */
  write: (cell, points, kind) => `write ${cellText(cell)} ${points} ${kind ?? ""}`.trim(),
  /** @type {(cell: Cell, points: number) => string} */
  correct: (cell, points) => `correct ${cellText(cell)} ${points}`,
  /** @type {(cell: Cell) => string} */
  clear: (cell) => `clear ${cellText(cell)}`,
  /** @type {(from: Cell, to: Cell, points?: number) => string} */
  move: (from, to, points) => `move ${cellText(from)} ${cellText(to)} ${points ?? "same"}`,
  /** @type {(cell: Cell | undefined, die: Die) => string} */
  die: (cell, { at, place, face }) => `die ${cell ? cellText(cell) : "now"} ${at} ${place} ${face}`,
  /** @type {(cell: Cell) => string} */
  stopped: (cell) => `stopped ${cellText(cell)}`,
  /** @type {(player: number, summary: Summary) => string} */
  ticks: (player, summary) => `ticks ${player} ${summaryText(summary)}`,
  /** @type {(cell: Cell, joker: boolean) => string} */
  joker: (cell, joker) => `joker ${cellText(cell)} ${joker ? "yes" : "no"}`,
  /** @type {(player: number, count: number) => string} Among that player's ticks. */
  jokers: (player, count) => `jokers ${player} ${count}`,
  /** @type {(points: number | undefined) => string} */
  target: (points) => `target ${points ?? "none"}`,
  /** The best play was shown. */
  hint: "hint",
  /** @type {(seed: number) => string} */
  seed: (seed) => `seed ${seed}`,
  /** @type {(scores: number[]) => string} */
  rival: (scores) => `rival ${scores.join(" ")}`,
};

/** @type {[pattern: string, step: (game: Game, ...words: string[]) => Game][]} */
const FORMS = [
  ["dice ([1-6]{1,5})", (game, faces) => steps.withDice(game, [...faces].map(Number))],
  ["hold ([01]{5})", (game, held) => steps.holding(game, marks(held))],
  ["keep ([01]{5})", (game, held) => steps.rethrowing(game, marks(held))],
  [`score (${BOX})`, (game, box) => steps.scoring(game, BOXES.indexOf(box))],
  [
    `write ${CELL} (\\d+)(?: (joker|plain))?`,
    (game, cell, n, kind) =>
      steps.writing(game, cellIn(cell), Number(n), kind ? kind === "joker" : undefined),
  ],
  ["hint", (game) => ({ ...game, advised: true })],
  ["drop ([0-4])", (game, place) => steps.withoutDie(game, Number(place))],
  ["rethrows ([012])", (game, left) => ({ ...game, rethrows: Number(left) })],
  ["turn ([0-5])", (game, player) => mending.handingTo(game, Number(player))],
  ["order ([0-5]{1,6})", (game, order) => ({ ...game, order: orderIn(order, game.names) })],
  [`correct ${CELL} (\\d+)`, (game, cell, n) => mending.correcting(game, cellIn(cell), Number(n))],
  [`clear ${CELL}`, (game, cell) => mending.clearing(game, cellIn(cell))],
  [
    `move ${CELL} ${CELL} (\\d+|same)`,
    (game, from, to, n) =>
      mending.moving(game, cellIn(from), cellIn(to), n === "same" ? undefined : Number(n)),
  ],
  [
    `die (?:${CELL}|now) (\\d+) ([0-4]) ([1-6])`,
    (game, cell, ...numbers) => {
      const [at, place, face] = numbers.map(Number);
      return mending.changingDie(game, cell ? cellIn(cell) : undefined, { at, place, face });
    },
  ],
  [`stopped ${CELL}`, (game, cell) => mending.sayingStopped(game, cellIn(cell))],
  [
    `ticks ([0-5]) (${SUMMARY})`,
    (game, player, text) => mending.rejoining(game, Number(player), readSummary(text)),
  ],
  [
    `joker ${CELL} (yes|no)`,
    (game, cell, said) => mending.sayingJoker(game, cellIn(cell), said === "yes"),
  ],
  [
    "jokers ([0-5]) (\\d+)",
    (game, player, n) => mending.countingJokers(game, Number(player), Number(n)),
  ],
  ["target none", (game) => ({ ...game, target: undefined })],
  ["target (\\d{1,4})", (game, n) => ({ ...game, target: Number(n) })],
  ["seed (\\d{1,10})", (game, seed) => ({ ...game, seed: Number(seed) })],
  [
    "rival (\\d{1,4}(?: \\d{1,4})?)",
    (game, all) => ({ ...game, rival: all.split(" ").map(Number) }),
  ],
];
const READERS = FORMS.map(([pattern, step]) => ({ form: new RegExp(`^${pattern}$`), step }));

/**
 * The game after an entry. A `Refusal` is thrown if it cannot be read, or breaks a rule.
 * @param {Game} game The game before.
 * @param {string} text The entry.
 */
export function applied(game, text) {
  for (const { form, step } of READERS) {
    const match = form.exec(text);
    if (match) return step(game, ...match.slice(1));
  }
  throw new Refusal(UNREADABLE);
}

/**
 * The game that a first entry begins. A `Refusal` may be thrown.
 * @param {string} text The entry.
 * @param {string[]} names By player.
 * @returns {Game}
 */
export function opened(text, names) {
  const [, order, summaries] = OPENING.exec(text) ?? [];
  if (!order) throw new Refusal(UNREADABLE);
  const joined = summaries.split(" ").slice(1).map(readSummary);
  if (joined.length && joined.length !== names.length) throw new Refusal("A card is missing.");
  const sheets = names.map((name, at) =>
    joined[at] ? joinedSheet(joined[at], openingOwner(name)) : BLANK,
  );
  return { names, sheets, order: orderIn(order, names), time: 0, ...steps.NEW_TURN };
}

/**
 * @param {string} text
 * @param {string[]} names
 */
function orderIn(text, names) {
  const order = [...text].map(Number);
  if (`${[...order].sort()}` !== `${[...names.keys()]}`) throw new Refusal("A card is missing.");
  return order;
}

/** @param {Summary} summary As an entry holds it. */
export function summaryText({ open, upper, lower, fifty }) {
  return [digits(BOXES.map((_, box) => isOpen(open, box))), upper, lower, fifty ? 50 : 0].join("/");
}

/**
 * @param {string} text
 * @returns {Summary}
 */
function readSummary(text) {
  const [boxes, upper, lower, yahtzee] = text.split("/");
  const open = parseInt([...boxes].reverse().join(""), 2);
  return { open, upper: Number(upper), lower: Number(lower), fifty: yahtzee === "50" };
}
