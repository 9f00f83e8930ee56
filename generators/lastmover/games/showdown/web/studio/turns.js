// The wheel from the first seat and from the last. In each, the reader's first contest begins on
// the same spin, so that only the seat differs. Every other spin is chance.

import { bold, sentences } from "#kit";
import { stage } from "#kit/stage.js";
import { allIn100, thingsIn100 } from "#model/hundreds.js";
import { result } from "../model/commentary.js";
import { LIMIT, standing } from "../model/contest.js";
import { Studio } from "./studio.js";

/** @import { Widget } from "#kit" */
/** @import { Spin } from "../model/contest.js" */

const WORDS = sentences({
  welcome: `Closest to {limit} wins, and over {limit} is out. **Take a seat.** We have set the
    opening spins, so that you get the same one in both.`,
  turn: "Your turn.",
  target: "You need to beat {top}.",
  set: "We set this position.",
  first: "You have {points}, and two people still to spin. **Is it enough?**",
  behind: "You have {points}, and need {top}. **No doubt about it: spin.**",
  level: "You are level on {points}. **Share the win, or go for all of it?**",
  ahead: "You have {points}, and the best of the others has {top}. **Is it enough?**",
  alone: "You have {points}, and both of the others are out. **Is it enough?**",
  risk: "A crossed-out number would take you over.",
  forced: "You knew that you had to spin, so the risk cost you nothing.",
  needless: "That spin was a needless risk: you had already won, with {points}.",
  enough: "Going last, you could see that {points} was enough: stopping wins every time.",
  guess: "You had to guess.",
  odds: "Stop on {points} and you win {stop}. Spin again, and it is {again} in 100.",
  next: "Now try going {seat}.",
});
/** Each seat that is on offer, and the spins with which the first contest there begins. */
const SEATS = [
  { seat: "first", place: 0, set: [60] },
  { seat: "last", place: 2, set: [45, 80, 55, 60] },
];

/** @type {Widget<{ spins: Spin[] }>} */
export default stage({
  build(figure, { spins }) {
    const studio = new Studio(figure, spins);
    const untried = new Set(SEATS);

    async function play() {
      const taken = SEATS[await figure.ask(...SEATS.map(({ seat }) => `Go ${seat}`))];
      const [set, first] = [untried.delete(taken), taken.place === 0];
      const verdict = await studio.contest(taken.place, set ? taken.set : [], async () => {
        const { top } = standing(studio.turns);
        figure.say(WORDS.turn(), top > 0 && WORDS.target({ top }));
        const { points, choice } = await studio.spin();
        // Green is for the spins that would catch up, so a leader is shown none.
        studio.wheel.mark(points, points < top ? top : Infinity);
        const rank = [WORDS.behind, WORDS.level, WORDS.ahead][Math.sign(points - top) + 1];
        const position = first ? WORDS.first : top ? rank : WORDS.alone;
        figure.say(set && WORDS.set(), position({ points, top }), WORDS.risk());
        return review(choice, await studio.decide(choice));
      });
      const [other] = untried;
      const won = bold(result(studio.turns, taken.place));
      figure.say(won, first && WORDS.guess(), verdict, other && WORDS.next(other));
      if (!other) figure.played();
    }
    return { view: studio.view, draw: () => figure.say(WORDS.welcome({ limit: LIMIT })), play };
  },
});

/**
 * @param {Spin | undefined} choice
 * @param {boolean} spunAgain
 */
function review(choice, spunAgain) {
  if (!choice) return WORDS.forced();
  if (choice.stop === 1) return (spunAgain ? WORDS.needless : WORDS.enough)(choice);
  const [stop, again] = allIn100([choice.stop, choice.again]);
  return WORDS.odds({ points: choice.points, stop: thingsIn100(stop, "contest"), again });
}
