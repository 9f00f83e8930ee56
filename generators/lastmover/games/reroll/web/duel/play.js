// Play the dice duel from either seat against best play, and see what the choice cost.

import { sentences } from "#kit";
import { stage } from "#kit/stage.js";
import { scoreOf } from "../model/dice.js";
import { begin, finish } from "../model/duel.js";
import { review, tally } from "../model/review.js";
import { duelTable } from "./table.js";

/** @import { Widget } from "#kit" */
/** @import { BestPlay } from "../model/duel.js" */

const WORDS = sentences({
  welcome: "The die has {sides} sides, and the higher score wins. Choose your seat.",
  target: "Orange finished on {score}.",
  question: "You threw {thrown}. Keep it, or throw again?",
  ending: "**{result}** {choices} **{cost}**",
});

/** @type {Widget<BestPlay>} */
export default stage({
  build(figure, bestPlay) {
    const sides = bestPlay.targets.length;
    const table = duelTable(sides);
    const record = { games: 0, wins: 0, draws: 0, slips: 0 };

    function draw() {
      table.sit("nobody");
      table.show([], []);
      figure.say(WORDS.welcome({ sides }));
    }

    async function play() {
      const first = (await figure.ask("Go first", "Go second")) === 0;
      const duel = begin(bestPlay, first ? "first" : "last", figure.random);
      /** @type {(yours: number[], ours: number[]) => void} */
      const show = (yours, ours) => (first ? table.show(yours, ours) : table.show(ours, yours));
      table.sit(duel.seat);
      show([], []);
      await table.roll(first ? ["first"] : ["first", "last"], figure.signal);
      show([duel.thrown], duel.ours);
      figure.say(!first && WORDS.target({ score: scoreOf(duel.ours) }), WORDS.question(duel));

      const again = (await figure.ask("Keep", "Rethrow")) === 1;
      const ending = finish(bestPlay, duel, again ? "rethrow" : "keep", figure.random);
      if (again) await table.roll([duel.seat], figure.signal);
      show(ending.yours, duel.ours);
      if (first) await table.roll(["last"], figure.signal);
      show(ending.yours, ending.ours);
      table.react((first ? -1 : 1) * (ending.share - 0.5));
      record.games++;
      record.wins += Number(ending.share === 1);
      record.draws += Number(ending.share === 0.5);
      record.slips += Number(ending.cost > 0);
      figure.say(WORDS.ending(review(duel, ending)), tally(record));
    }
    return { view: table.view, draw, play };
  },
});
