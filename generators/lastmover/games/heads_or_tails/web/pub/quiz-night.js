// The night that the man at the back won, acted again with the reader in the room.
// The others' calls are left to chance, but the coin is set to his side, so it is never tossed.

import { pause, sentences, wait } from "#kit";
import { label, stage } from "#kit/stage.js";
import { minority, pounds, standing } from "../model/night.js";
import { othersChoose } from "../model/round.js";
import { HIM, FRONT as YOU, village } from "./village.js";

/** @import { Widget } from "#kit" */
/** @import { Pose, Side } from "../model/round.js" */

const WORDS = sentences({
  scene: "A village quiz night. You are at the front, and a man in blue is at the back.",
  rules: `{players} people stand. Call the coin wrong and you sit down. The last one up wins
    {prize}. **Your call?**`,
  watch: `Never mind the coin. Watch the man in blue, and see when he makes up his mind.
    **Your call?**`,
  calling: "Hands on head for heads, on body for tails…",
  right: "**{side}.** You were right! {left} are still standing. Call again.",
  wrong: "**{side}.** Wrong call: you sit down. {left} are still standing.",
  watching: "**{side}.** {left} are still standing.",
  ending: `**The man at the back wins {prize}.** He says that it was not all luck. What could he
    have done?`,
});
/** The chance that someone calls heads. McLoone saw about 60% of his room choose tails. */
const HEADS = 0.4;

/** @type {Widget<{ pub: { players: number, prize: number }[] }>} */
export default stage({
  build(figure, { pub: [{ players, prize }] }) {
    const pub = village(
      players,
      "first",
      WORDS.scene(),
      label(30, 215, "first halo", "You"),
      label(334, 215, "end quiet", "a re-enactment: we set how the coin lands"),
    );
    const [coin, him] = [pub.coin, pub.people[HIM]];
    /** @type {Pose[]} */
    let room = [];
    /** @param {Pose[]} poses */
    const show = (poses) => pub.show((room = poses));

    /** @param {Side | undefined} call The reader's, if they are still in. */
    async function flip(call) {
      const called = othersChoose(room, HEADS, figure.journal.stream());
      if (call) called[YOU] = call;
      coin.show("?");
      show(called);
      him.act("think");
      await wait(call ? 750 : 500, figure.signal);
      const side = (called[HIM] = minority(called, call === "H" ? "T" : "H"));
      show(called);
      await pause(450, figure.signal);
      coin.show(side);
      await pause(400, figure.signal);
      show(called.map((pose) => (pose === side ? pose : "out")));
      return { side: side === "H" ? "Heads" : "Tails", left: standing(room) };
    }

    /** @param {number} night */
    async function play(night) {
      coin.show("?");
      show(Array(players).fill("waiting"));
      figure.say((night ? WORDS.watch : WORDS.rules)({ players, prize: pounds(prize) }));
      for (;;) {
        const playing = room[YOU] !== "out";
        const call = playing ? ((await figure.ask("Heads", "Tails")) ? "T" : "H") : undefined;
        if (playing) figure.say(WORDS.calling());
        const landed = await flip(call);
        if (landed.left === 1) break;
        const wrong = playing && room[YOU] === "out";
        figure.say((wrong ? WORDS.wrong : playing ? WORDS.right : WORDS.watching)(landed));
        if (wrong) await figure.ask("See who wins");
        if (!playing) await wait(600, figure.signal);
      }
      him.react(1);
      figure.say(WORDS.ending({ prize: pounds(prize) }));
      await figure.ask("Play again, and watch him");
    }

    return { view: pub.view, play };
  },
});
