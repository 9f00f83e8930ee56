// Spin the wheel from any seat against best play, and hear whether the choice was right.

import { bold, html, sentences } from "#kit";
import { stage } from "#kit/stage.js";
import { judgement, key, NAMES, position, result, target } from "../model/commentary.js";
import { standing } from "../model/contest.js";
import { Studio } from "./studio.js";

/** @import { Widget } from "#kit" */
/** @import { Spin } from "../model/contest.js" */

const WORDS = sentences({
  turn: "Your turn.",
  set: "We set this first spin.",
  tally: "Won or shared: {won} of {games}.",
});
/** The first contest starts where the page's question does. */
const OPENING = 65;

/** @type {Widget<{ spins: Spin[] }>} */
export default stage({
  build(figure, { spins }) {
    const studio = new Studio(figure, spins);
    let won = 0;

    /** @param {number} round */
    async function play(round) {
      const seat = round && (await figure.ask(...NAMES.map((name) => `Go ${name.toLowerCase()}`)));
      const verdict = await studio.contest(seat, round ? [] : [OPENING], async () => {
        const earlier = [...studio.turns];
        const { top } = standing(earlier);
        figure.say(WORDS.turn(), target(earlier));
        if (seat) {
          studio.wheel.mark(0, 0);
          studio.wheel.write("?", "You");
          await figure.ask("Spin");
        }
        const { points, choice } = await studio.spin();
        studio.wheel.mark(points, top);
        const note = html("span", { class: "note" }, key(points, top));
        figure.say(!round && WORDS.set(), position(earlier, points), note);
        return judgement(choice, await studio.decide(choice));
      });
      if (standing(studio.turns).leaders.includes(seat)) won++;
      figure.say(bold(result(studio.turns, seat)), verdict, WORDS.tally({ won, games: round + 1 }));
      figure.played();
    }
    return { view: studio.view, play };
  },
});
