// The reader's pretend coins, which every stage on a page that plays for them adds to or takes from.
// Nothing is stored: after a reload each stage retraces its game, and so settles up again.

import { fill, html } from "./dom.js";
import { counted } from "./model/numbers.js";
import { sentences } from "./sentences.js";
import "./purse.css";

const WORDS = sentences({
  has: "You have {coins}",
  owes: "You owe {coins}",
  won: "**You win {coins}.**",
  lost: "**You lose {coins}.**",
  level: "No coins change hands.",
  up: "You came with {start} coins, and now have {total}. **Blue is paying you.** “Who told you?” he says.",
  even: "You have the {start} coins that you came with.",
  down: "You came with {start} coins, and **Blue still has {short} of them.** “Again?” he says.",
  debt: "You came with {start} coins, and **you owe Blue {debt} more.**",
});
const START = 100;

let total = START;
const standing = html("span");
/** @type {HTMLElement[]} */
const badges = [];

function show() {
  const coins = counted(Math.abs(total), "coin");
  for (const badge of badges) fill(badge, (total < 0 ? WORDS.owes : WORDS.has)({ coins }));
  const behind = total < 0 ? WORDS.debt : WORDS.down;
  const words = total === START ? WORDS.even : total > START ? WORDS.up : behind;
  fill(standing, words({ start: START, total, short: START - total, debt: -total }));
}

/** One stage's way to the purse. Its `element` goes among the controls, and shows beside the title. */
export function purse() {
  const element = html("p", { class: "purse" });
  badges.push(element);
  show();
  return {
    element,
    /** A sentence on how the reader stands with Blue, which keeps up with the purse. */
    standing,

    /**
     * Settle up, and give a sentence that says so.
     * @param {number} coins What the reader gains; below zero, what they lose.
     */
    add(coins) {
      total += coins;
      show();
      const words = coins > 0 ? WORDS.won : coins < 0 ? WORDS.lost : WORDS.level;
      return words({ coins: counted(Math.abs(coins), "coin") });
    },
  };
}
