// The reader stands at the back, sees the room split, and joins a side.
// The first split is set. Every other, and every flip, is chance.

import { sentences } from "#kit";
import { stage } from "#kit/stage.js";
import { counted } from "#model/numbers.js";
import { pounds, standing } from "../model/night.js";
import { othersOn, worthOf } from "../model/round.js";
import { Room } from "./room.js";

/** @import { Widget } from "#kit" */
/** @import { Pose, Side } from "../model/round.js" */

const WORDS = sentences({
  set: "We set this split, late in the night:",
  question: `{heads} on heads, {tails} on tails. The coin is fair, so either side is right half the
    time. **Which do you join?**`,
  even: "**An even split,** so this time it makes no difference.",
  alone: "**All alone.** If you are right, you have won.",
  herd: "**You joined everyone else.** Alone on the other side, you could have won now.",
  smaller: `**The smaller side.** If you are right, you have {rivals} left, not {there}. That makes
    you {times} times as likely to win the night.`,
  bigger: `**The bigger side.** If you are right, you have {rivals} left, not {there}. On {other}
    you would be {times} times as likely to win the night.`,
  won: "**It is {side}.** You are the last one standing: {prize} is yours!",
  lost: "**It is {side}.** You sit down. That happens half the time, on either side.",
  replay: "**It is {side}.** Everyone was wrong, so nobody sits.",
  "still in": "**It is {side}.** You are still in, with {rivals} left.",
});
/** @type {Pose[]} */
const SET_ROOM = ["waiting", ...Array(8).fill("H"), "T"];

/** @type {Widget<{ pub: { players: number, prize: number }[], chances: { win: number }[] }>} */
export default stage({
  build(figure, { pub: [{ players, prize }], chances }) {
    const wins = chances.map(({ win }) => win);
    const room = new Room(figure);

    /** @param {number} night */
    async function play(night) {
      let set = night ? undefined : SET_ROOM;
      room.open(set?.length ?? players);
      for (let over = false; !over; set = undefined) {
        figure.say(set && WORDS.set(), WORDS.question(room.gather(0.5, set)));
        const call = (await figure.ask("Join heads", "Join tails")) ? "T" : "H";
        room.join(call);
        figure.say(review(room.poses, call, wins));
        figure.played();
        await figure.ask("Flip the coin");
        const { side, outcome } = await room.toss();
        const left = counted(standing(room.poses) - 1, "rival");
        figure.say(WORDS[outcome]({ side, prize: pounds(prize), rivals: left }));
        over = outcome === "won" || outcome === "lost";
        await figure.ask(over ? "Play a whole night" : "Next round");
      }
    }
    return { view: room.view, play };
  },
});

/**
 * What a call is worth, before the coin has its say.
 * @param {Pose[]} room
 * @param {Side} side
 * @param {number[]} wins
 */
function review(room, side, wins) {
  const [here, there] = [othersOn(room, side), othersOn(room, side === "H" ? "T" : "H")];
  if (here === there) return WORDS.even();
  if (here === 0) return WORDS.alone();
  if (there === 0) return WORDS.herd();
  const { chosen, other } = worthOf(room, side, wins);
  const ratio = Math.max(chosen / other, other / chosen);
  return (chosen > other ? WORDS.smaller : WORDS.bigger)({
    rivals: counted(here, "rival"),
    there,
    times: Number(ratio.toFixed(ratio < 1.1 ? 2 : 1)),
    other: side === "H" ? "tails" : "heads",
  });
}
