// The duel from the last seat. The first two hands are set; the rest, and every rethrow, are chance.

import { sentences } from "#kit";
import { stage } from "#kit/stage.js";
import { scoreOf, takeTurn, throwDie } from "../model/dice.js";
import { lesson } from "../model/review.js";
import { duelTable } from "./table.js";

/** @import { Widget } from "#kit" */

const WORDS = sentences({
  set: "We set this hand: Orange has {target}, and you have {thrown}.",
  once: "Orange ends on {target}. You throw {thrown}.",
  twice: "Orange throws twice, and is stuck with {target}. You throw {thrown}.",
  question: "**Keep it, or swap it for a new throw?**",
  won: "**You win, {score} to {target}.**",
  lost: "**Orange wins, {target} to {score}.**",
  drawn: "**A draw, on {score}.**",
});
/** Orange's score and the reader's throw: a fine throw that loses, and a poor one that wins. */
const SET_HANDS = [
  [88, 81],
  [19, 26],
];

/** @type {Widget<{ odds: { sides: number, threshold: number }[] }>} */
export default stage({
  build(figure, { odds: [{ sides, threshold }] }) {
    const table = duelTable(sides);

    /** @param {number} round */
    async function play(round) {
      const set = SET_HANDS[round];
      const theirs = set ? [set[0]] : takeTurn(threshold, sides, figure.random);
      const yours = [set ? set[1] : throwDie(sides, figure.random)];
      const [target, thrown] = [scoreOf(theirs), yours[0]];
      table.sit("last");
      if (!set) await table.roll(["first", "last"], figure.signal);
      table.show(theirs, yours);
      const dealt = set ? WORDS.set : theirs.length > 1 ? WORDS.twice : WORDS.once;
      figure.say(dealt({ target, thrown }), WORDS.question());

      const again = (await figure.ask(`Keep ${thrown}`, "Throw again")) === 1;
      if (again) {
        yours.push(throwDie(sides, figure.random));
        await table.roll(["last"], figure.signal);
      }
      const score = scoreOf(yours);
      const outcome = score === target ? WORDS.drawn : score > target ? WORDS.won : WORDS.lost;
      table.show(theirs, yours);
      table.react(score - target);
      figure.say(outcome({ score, target }), lesson(target, thrown, again, sides, threshold));
      const taught = round === SET_HANDS.length - 1;
      if (taught) figure.played();
      await figure.ask(taught ? "Next duel, with real throws" : "Next duel");
    }
    return { view: table.view, play };
  },
});
