// Play heads or tails in a room of any size, and hear what each call was worth.

import { button, buttonRow, field, pause, rest, row, sentences } from "#kit";
import { stage } from "#kit/stage.js";
import { faultIn } from "#model/typed.js";
import { controls, defaults, respell } from "../controls.js";
import { readRoom } from "../model/rooms.js";
import { reviewOf, worthOf } from "../model/round.js";
import { Room } from "./room.js";
import "./play.css";

/** @import { Widget } from "#kit" */
/** @import { Rooms } from "../model/rooms.js" */

const WORDS = sentences({
  welcome: "You are Blue, who waits until the others have called.",
  question: "**Now it is {heads} on heads and {tails} on tails. Which side?**",
  tossing: "The coin is in the air…",
  won: "It is {side}. **You win!** {review}",
  lost: "It is {side}. **You sit down.** {review}",
  replay: "It is {side}. Everyone is wrong.",
  "still in": "It is {side}. You are still in.",
  again: "It was {side}, and everyone was wrong, so go again.",
  onward: "It was {side}: still in. {review}",
  together: "If you join them all, the round settles nothing.",
});

/** @type {Widget<Rooms>} */
export default stage({
  defaults,
  linkOnRequest: false,
  fault: (settings, data) => faultIn(() => readRoom(settings, data)),
  respell: (settings, data) => respell(readRoom(settings, data)),
  build(figure, data) {
    const room = new Room(figure);
    const sides = [figure.option("Heads"), figure.option("Tails")];
    const restart = button("New game", figure.restart, { look: "plain" });

    function draw() {
      rest([restart], Boolean(figure.fault));
      room.open(1);
      figure.say(figure.fault);
    }

    async function play() {
      const { players, bias, wins } = readRoom(figure.settings, data);
      room.open(players);
      for (let news = WORDS.welcome(); ;) {
        const { heads, tails } = room.gather(bias);
        figure.say(news, WORDS.question({ heads, tails }), !(heads && tails) && WORDS.together());
        const call = (await figure.pick(sides)) ? "T" : "H";
        const review = reviewOf(worthOf(room.poses, call, wins));
        room.join(call);
        figure.say(WORDS.tossing());
        const { side, outcome } = await room.toss();
        figure.say(WORDS[outcome]({ side, review }));
        if (outcome === "won" || outcome === "lost") break;
        news = (outcome === "replay" ? WORDS.again : WORDS.onward)({ side, review });
        await pause(1100, figure.signal);
      }
      figure.played();
      await figure.pick([]);
    }

    const fields = controls(data).map((each) => field(figure, each.name, each.label, each.control));
    return {
      view: room.view,
      controls: [buttonRow(...sides, restart), row(...fields)],
      draw,
      play,
    };
  },
});
