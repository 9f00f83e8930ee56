// The quiz night with one rule changed: everyone calls in the dark. All of it is chance.

import { sentences, svg, wait } from "#kit";
import { stage, WIDTH } from "#kit/stage.js";
import { pounds, standing } from "../model/night.js";
import { allChoose, toss } from "../model/round.js";
import { HIM, village } from "./village.js";

/** @import { Widget } from "#kit" */
/** @import { Pose } from "../model/round.js" */

const WORDS = sentences({
  scene: "The village quiz night again, with the man in blue at the back.",
  ready: `The man at the back has his hands by his sides, waiting to look round. **Your hand is on the
    light switch.**`,
  dark: "Everyone calls in the dark. Then the lights go on, and you flip.",
  other: "**Somebody in the crowd wins {prize}.** And this time, it really was all luck.",
  him: "**He wins {prize} again!** Anyone does, one night in {players}. This time, it really was all luck.",
});

/** @type {Widget<{ pub: { players: number, prize: number }[] }>} */
export default stage({
  build(figure, { pub: [{ players, prize }] }) {
    const box = { x: -WIDTH, y: -200, width: 3 * WIDTH, height: 600 };
    const dark = svg("rect", { class: "dark absent", ...box });
    const { view, coin, people, show } = village(players, "extra", WORDS.scene(), dark);

    /** @param {number} night */
    async function play(night) {
      /** @type {Pose[]} */
      let room = Array(players).fill("waiting");
      if (!night) {
        show(room);
        people[HIM].act("think");
        figure.say(WORDS.ready());
      }
      await figure.ask(night ? "Another night" : "Lights out");
      figure.say(WORDS.dark());
      const random = figure.journal.stream();
      while (standing(room) > 1) {
        coin.show("?");
        dark.classList.remove("absent");
        await wait(standing(room) === players ? 1500 : 500, figure.signal);
        room = allChoose(room, 0.5, random);
        show(room);
        dark.classList.add("absent");
        const tossed = toss(room, random);
        await coin.toss(tossed.coin, 400, figure.signal);
        show((room = tossed.room));
        await wait(450, figure.signal);
      }
      const winner = room.findIndex((pose) => pose !== "out");
      people[winner].react(1);
      figure.say((winner === HIM ? WORDS.him : WORDS.other)({ players, prize: pounds(prize) }));
      figure.played();
    }
    return { view, play };
  },
});
