// A game as a list of short lines of text, which is how it is saved, undone and reviewed.
// It is kept in localStorage, and played through by the rules when it is opened. It holds the
// opponent's moves too, so a better player changes no saved game.
// Saved games depend on every form here, so none may change its meaning.

import { Refusal } from "#model/typed.js";
import * as steps from "./game.js";
import { joinedSheet } from "./joining.js";
import * as mending from "./mending.js";
import { BOXES, isOpen, JOKER_BONUS } from "./rules.js";
import { BLANK, holdsFifty, scoreOf, upperOf } from "./sheet.js";
import { OWNERS } from "./wording.js";

/** @import { Game } from "./game.js" */
/** @import { Summary } from "./joining.js" */
/** @import { Copy } from "./mending.js" */
/** @import { Sheet } from "./sheet.js" */

/** @typedef {"first" | "second" | "alone"} Seat The reader's. */

const BOX = `(${BOXES.join("|")})`;
const SUMMARY = String.raw`[01]{13}/\d{1,4}/\d{1,4}/(?:0|50)`;
const HELD = String.raw`(?:open|tick|\d{1,2})`;
const COPY = String.raw`${HELD}(?:,${HELD}){12}/\d{1,4}/\d{1,4}`;
const OPENING = new RegExp(`^(first|second|alone)((?: ${SUMMARY})*)$`);

/** @param {boolean[]} marks */
const digits = (marks) => marks.map(Number).join("");
/** @param {string} text */
const marks = (text) => [...text].map((digit) => digit === "1");

/**
 * @param {Game} game A game.
 * @returns {Seat}
 */
export function seatIn({ sheets, first }) {
  if (sheets.length === 1) return "alone";
  return first ? "second" : "first";
}

/** How each entry is written. */
export const entry = {
  /** @type {(seat: Seat, joined?: Summary[]) => string} The first entry of every game. */
  opening: (seat, joined = []) => [seat, ...joined.map(summaryText)].join(" "),
  /** @type {(seat: Seat, copies: Copy[]) => string} */
  edit: (seat, copies) => ["edit", seat, ...copies.map(copyText)].join(" "),
  /** @type {(place: number) => string} */
  drop: (place) => `drop ${place}`,
  /** @type {(faces: number[]) => string} */
  dice: (faces) => `dice ${faces.join("")}`,
  /** @type {(held: boolean[]) => string} */
  hold: (held) => `hold ${digits(held)}`,
  /** @type {(held: boolean[]) => string} */
  keep: (held) => `keep ${digits(held)}`,
  /** @type {(left: number) => string} */
  rethrows: (left) => `rethrows ${left}`,
  /** @type {(box: number) => string} */
  score: (box) => `score ${BOXES[box]}`,
  /** @type {(box: number, points: number) => string} */
  enter: (box, points) => `enter ${BOXES[box]} ${points}`,
  /** @type {(player: number, box: number, points: number) => string} */
  correct: (player, box, points) => `correct ${player} ${BOXES[box]} ${points}`,
  /** @type {(player: number, box: number, joker: boolean) => string} */
  joker: (player, box, joker) => `joker ${player} ${BOXES[box]} ${joker ? "yes" : "no"}`,
  /** @type {(player: number, count: number) => string} Among that player's ticks. */
  jokers: (player, count) => `jokers ${player} ${count}`,
  /** @type {(points: number | undefined) => string} */
  target: (points) => `target ${points ?? "none"}`,
  /** The reader asked for one. */
  hint: "hint",
  /** @type {(seed: number) => string} */
  seed: (seed) => `seed ${seed}`,
  /** @type {(scores: number[]) => string} */
  rival: (scores) => `rival ${scores.join(" ")}`,
};

/** @type {[pattern: string, step: (game: Game, ...words: string[]) => Game][]} */
const FORMS = [
  ["dice ([1-6]{1,5})", (game, faces) => steps.withDice(game, [...faces].map(Number))],
  [`edit (first|second|alone)((?: ${COPY})+)`, withCopies],
  ["drop ([0-4])", (game, place) => steps.withoutDie(game, Number(place))],
  ["hold ([01]{5})", (game, held) => steps.holding(game, marks(held))],
  ["keep ([01]{5})", (game, held) => steps.rethrowing(game, marks(held))],
  ["rethrows ([012])", (game, left) => ({ ...game, rethrows: Number(left) })],
  [`score ${BOX}`, (game, box) => steps.scoring(game, BOXES.indexOf(box))],
  [`enter ${BOX} (\\d+)`, (game, box, n) => mending.entering(game, BOXES.indexOf(box), Number(n))],
  [
    `correct ([01]) ${BOX} (\\d+)`,
    (game, player, box, n) =>
      mending.correcting(game, Number(player), BOXES.indexOf(box), Number(n)),
  ],
  [
    `joker ([01]) ${BOX} (yes|no)`,
    (game, player, box, said) =>
      mending.sayingJoker(game, Number(player), BOXES.indexOf(box), said === "yes"),
  ],
  [
    "jokers ([01]) (\\d+)",
    (game, player, n) => mending.countingJokers(game, Number(player), Number(n)),
  ],
  ["hint", (game) => game],
  ["target none", (game) => ({ ...game, target: undefined })],
  ["target (\\d{1,4})", (game, n) => ({ ...game, target: Number(n) })],
  ["seed (\\d{1,10})", (game, seed) => ({ ...game, seed: Number(seed) })],
  [
    "rival (\\d{1,4}(?: \\d{1,4})?)",
    (game, all) => ({ ...game, rival: all.split(" ").map(Number) }),
  ],
  // The pages write neither of these, but saved games hold them.
  [`write ${BOX} (\\d+)`, (game, box, n) => steps.writing(game, BOXES.indexOf(box), Number(n))],
  ["cards (.*)", withCards],
];

/**
 * The game after an entry. A `Refusal` is thrown if it cannot be read, or breaks a rule.
 * @param {Game | undefined} game The game before; nothing, for the opening.
 * @param {string} text The entry.
 */
export function applied(game, text) {
  if (!game) return opened(text);
  for (const [pattern, step] of FORMS) {
    const match = text.match(`^${pattern}$`);
    if (match) return step(game, ...match.slice(1));
  }
  throw new Refusal("An entry cannot be read.");
}

/** @param {string} text */
function opened(text) {
  const [, seat, summaries] = OPENING.exec(text) ?? [];
  if (!seat) throw new Refusal("An entry cannot be read.");
  const joined = summaries.split(" ").slice(1).map(readSummary);
  const owners = OWNERS.slice(0, seat === "alone" ? 1 : 2);
  if (joined.length && joined.length !== owners.length) throw new Refusal("A card is missing.");
  const sheets = owners.map((whose, at) => (joined[at] ? joinedSheet(joined[at], whose) : BLANK));
  return steps.begun(sheets, Number(seat === "second"));
}

/**
 * @param {Game} game
 * @param {string} seat
 * @param {string} texts
 */
function withCopies(game, seat, texts) {
  if ((seat === "alone") !== (game.sheets.length === 1)) throw new Refusal("A card is missing.");
  return mending.editing(game, texts.split(" ").slice(1).map(readCopy), Number(seat === "second"));
}

/** @param {Copy} copy */
const copyText = ({ boxes, upper, lower }) => [boxes.join(","), upper, lower].join("/");

/**
 * @param {string} text
 * @returns {Copy}
 */
function readCopy(text) {
  const [boxes, upper, lower] = text.split("/");
  return { boxes: boxes.split(","), upper: Number(upper), lower: Number(lower) };
}

/**
 * Put the cards of another opening in place of these. A sheet whose summary the reader left alone
 * stays as it is, with the score in each box.
 * @param {Game} game
 * @param {string} opening
 * @returns {Game}
 */
function withCards(game, opening) {
  const { sheets, first } = opened(opening);
  const [before, now] = [game.sheets, sheets].map((both) =>
    both.map(summaryShown).map(summaryText),
  );
  const kept = sheets.map((sheet, at) => (before[at] === now[at] ? game.sheets[at] : sheet));
  return { ...game, sheets: kept, first, last: undefined };
}

/**
 * A sheet as it was shown to the writer of a `cards` entry: with 100 for every joker ever played.
 * @param {Sheet} sheet
 * @returns {Summary}
 */
function summaryShown(sheet) {
  const fifty = holdsFifty(sheet);
  const bonuses = fifty ? sheet.jokersPlayed * JOKER_BONUS : 0;
  const lower = sheet.ticks.lower + scoreOf(sheet.boxes.slice(6)) + bonuses;
  return { open: sheet.open, upper: upperOf(sheet), lower, fifty };
}

/** @param {Summary} summary */
function summaryText({ open, upper, lower, fifty }) {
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
