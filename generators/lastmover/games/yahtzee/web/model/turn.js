// One turn, solved: average over the dice, and take the best of the choices.

import { BOXES, isJoker, legalMoves, openBoxes } from "./rules.js";
import { KEEPS, keepsOf, LARGER, PLAIN_MOVES, ROLLS, setOf, SETS, SMALLER } from "./sets.js";

/** @import { Move } from "./rules.js" */

/** @typedef {{ keep: number[], move?: undefined } | { move: Move, keep?: undefined }} Choice */

/**
 * What a card allows: its different moves, and for each roll the places of those that it can make.
 * @typedef {{ moves: Move[], byRoll: number[][] }} Menu
 */

/** @type {Map<number, Menu>} */
const menus = new Map();

/** @param {number} open A bit for each open box. */
export function menuOf(open) {
  const known = menus.get(open);
  if (known) return known;
  /** @type {Move[]} */
  const moves = [];
  const places = new Int16Array(128 * BOXES.length).fill(-1);
  /** @param {Move} move */
  function placeOf(move) {
    const key = 128 * move.box + 2 * move.points + Number(move.joker);
    if (places[key] < 0) places[key] = moves.push(move) - 1;
    return places[key];
  }
  const boxes = openBoxes(open);
  const byRoll = ROLLS.map((dice, roll) => {
    if (isJoker(open, dice)) return legalMoves(open, dice).map(placeOf);
    return boxes.map((box) => placeOf(PLAIN_MOVES[roll][box]));
  });
  menus.set(open, { moves, byRoll });
  return { moves, byRoll };
}

// Flat arrays, since `solve` runs thousands of times for one ending.
const ALL_SMALLER = Uint16Array.from(SMALLER.flat());
const FIRST_SMALLER = new Uint16Array(SETS.length + 1);
SMALLER.forEach((sets, held) => (FIRST_SMALLER[held + 1] = FIRST_SMALLER[held] + sets.length));

/** By roll: every set that can be kept out of it, largest first. */
const KEEPS_OF = ROLLS.map((_, roll) => keepsOf(KEEPS + roll));
/** @type {[Choice, number]} A whole turn is like keeping nothing, with three throws to come. */
export const WHOLE_TURN = [{ keep: [] }, 3];

const newTables = () => [1, 2, 3].map(() => new Float64Array(SETS.length));
const [scratch, best] = [newTables(), new Float64Array(SETS.length)];

/**
 * Fill the tables, which go by throws to come and then by set: the worth of keeping exactly that
 * set. So the worth of the whole turn is that of keeping nothing, with three to come.
 * @param {Menu} menu
 * @param {Float64Array} worths Of the menu's moves.
 * @param {Float64Array[]} tables
 */
function solve({ byRoll }, worths, tables) {
  for (let roll = 0; roll < byRoll.length; roll++) {
    const places = byRoll[roll];
    let top = worths[places[0]];
    for (let index = 1; index < places.length; index++) top = Math.max(top, worths[places[index]]);
    best[KEEPS + roll] = top;
  }
  for (const table of tables) {
    table.set(best);
    average(table, LARGER);
    if (table !== tables[2]) choose(table, best, FIRST_SMALLER, ALL_SMALLER);
  }
  return tables[2][0];
}

/**
 * Fill in each set that can be kept, as the average over one more die.
 * @param {Float64Array} table
 * @param {Uint16Array} larger
 */
function average(table, larger) {
  for (let kept = larger.length / 6 - 1; kept >= 0; kept--) {
    const at = 6 * kept;
    const low = table[larger[at]] + table[larger[at + 1]] + table[larger[at + 2]];
    const high = table[larger[at + 3]] + table[larger[at + 4]] + table[larger[at + 5]];
    table[kept] = (low + high) / 6;
  }
}

/**
 * Fill `best` with the worth of the best set to keep out of each.
 * @param {Float64Array} table
 * @param {Float64Array} best
 * @param {Uint16Array} firsts
 * @param {Uint16Array} smaller
 */
function choose(table, best, firsts, smaller) {
  for (let held = 0, at = 0; held < table.length; held++) {
    let top = table[held];
    for (const end = firsts[held + 1]; at < end; at++) {
      const other = best[smaller[at]];
      if (other > top) top = other;
    }
    best[held] = top;
  }
}

/** @param {number} open A bit for each open box. Every different move into those is given. */
export const movesOn = (open) => menuOf(open).moves;

/**
 * What a turn is worth before its first throw. This is much quicker than making a `Turn`.
 * @param {number} open A bit for each open box.
 * @param {number[]} worths Of each of `movesOn(open)`.
 */
export function valueOfTurn(open, worths) {
  const decided = worths.every((each) => each === worths[0]);
  return decided ? worths[0] : solve(menuOf(open), new Float64Array(worths), scratch);
}

export class Turn {
  #menu;
  #worths;
  #tables = newTables();

  /**
   * @param {number} open A bit for each open box.
   * @param {number[]} worths Of ending the turn with each of `movesOn(open)`.
   */
  constructor(open, worths) {
    this.#menu = menuOf(open);
    this.#worths = new Float64Array(worths);
    /** What it is worth before its first throw. */
    this.value = solve(this.#menu, this.#worths, this.#tables);
  }

  /**
   * Everything that can be done with five dice: boxes first, then keeping more dice before fewer.
   * @param {number[]} dice The dice.
   * @param {number} rethrows How many are left.
   * @returns {Choice[]}
   */
  choices(dice, rethrows) {
    const roll = setOf(dice);
    const boxes = this.#menu.byRoll[roll - KEEPS].map((at) => ({ move: this.#menu.moves[at] }));
    return rethrows
      ? [...boxes, ...KEEPS_OF[roll - KEEPS].map((kept) => ({ keep: SETS[kept] }))]
      : boxes;
  }

  /**
   * What a choice is worth, with the best play after it.
   * @param {Choice} choice From `choices`, of any turn on the same open boxes.
   * @param {number} rethrows How many are left when it is made.
   */
  worth({ keep, move }, rethrows) {
    if (move) return this.#worths[this.#menu.moves.indexOf(move)];
    return this.#tables[rethrows - 1][setOf(keep)];
  }

  /**
   * For each of `movesOn(open)`: the chance that the turn ends in it, after a choice and then the best play.
   * @param {Choice} choice From `choices`.
   * @param {number} rethrows How many are left when it is made.
   */
  chances({ keep, move }, rethrows) {
    const { moves, byRoll } = this.#menu;
    if (move) return Float64Array.from(moves, (each) => Number(each === move));
    const [flow, ended] = [new Float64Array(SETS.length), new Float64Array(moves.length)];
    flow[setOf(keep)] = 1;
    for (let left = rethrows - 1; left >= 0; left--) {
      for (let kept = 0; kept < KEEPS; kept++) {
        for (let face = 0; face < 6; face++) flow[LARGER[6 * kept + face]] += flow[kept] / 6;
        flow[kept] = 0;
      }
      for (let roll = 0; roll < ROLLS.length; roll++) {
        const chance = flow[KEEPS + roll];
        if (!chance) continue;
        const box = firstBest(byRoll[roll], this.#worths);
        const kept = left && firstBest(KEEPS_OF[roll], this.#tables[left - 1]);
        if (left && this.#tables[left - 1][kept] > this.#worths[box]) flow[kept] += chance;
        else ended[box] += chance;
        flow[KEEPS + roll] = 0;
      }
    }
    return ended;
  }
}

/**
 * @param {number[]} places
 * @param {Float64Array} worths By place.
 */
function firstBest(places, worths) {
  let best = places[0];
  for (let at = 1; at < places.length; at++)
    if (worths[places[at]] > worths[best]) best = places[at];
  return best;
}
