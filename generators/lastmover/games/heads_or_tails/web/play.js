// Play heads or tails: see the hands, choose a side, and watch people sit down.

import { button, field } from "../../../site/web/controls.js";
import { announcer, html, row } from "../../../site/web/dom.js";
import { percent } from "../../../site/web/model/numbers.js";
import { pause } from "../../../site/web/motion.js";
import { controls, defaults } from "./controls.js";
import { findCrowd, rule } from "./model/rooms.js";
import { join, othersChoose, othersOn, toss, worthOf } from "./model/round.js";
import { drawRoom } from "./room.js";

/** @import { Widget } from "../../../site/web/widget.js" */
/** @import { Crowd, Rooms } from "./model/rooms.js" */
/** @import { Pose, Side } from "./model/round.js" */

/** @type {Widget<Rooms>} */
export default {
  defaults,
  fault: (settings, data) => (findCrowd(settings, data) ? "" : rule(data)),
  view(state, data) {
    const status = announcer();
    const floor = html("div");
    /** @type {(side: Side) => void} Answers the round that is waiting for a call, if one is. */
    let call = () => {};
    const heads = button("", () => call("H"));
    const tails = button("", () => call("T"));
    const restart = button("New game", () => state.redraw());
    const buttons = row(heads, tails, restart);

    /** @param {boolean} playing */
    function offerSides(playing) {
      const hadFocus = buttons.contains(document.activeElement);
      heads.hidden = !playing;
      tails.hidden = !playing;
      if (hadFocus) (playing ? heads : restart).focus();
    }

    /**
     * @param {Pose[]} room
     * @param {string} news
     * @returns {Promise<Side>}
     */
    function askForSide(room, news) {
      const onHeads = othersOn(room, "H");
      const onTails = othersOn(room, "T");
      heads.textContent = `Heads, with ${onHeads} more`;
      tails.textContent = `Tails, with ${onTails} more`;
      status.say(
        `${news} Hands on heads: ${onHeads}. Hands on hips, for tails: ${onTails}. Which side?`,
      );
      return new Promise((resolve) => (call = resolve));
    }

    /**
     * @param {number} players
     * @param {Crowd} crowd
     * @param {AbortSignal} signal
     */
    async function play(players, { bias, wins }, signal) {
      const drawing = drawRoom(players);
      floor.replaceChildren(drawing.element);
      /** @type {Pose[]} */
      let room = Array(players).fill("waiting");
      let news = "You are in the frame.";
      for (;;) {
        room = othersChoose(room, bias, Math.random);
        drawing.pose(room);
        const side = await askForSide(room, news);
        signal.throwIfAborted();
        const review = reviewOf(worthOf(room, side, wins));
        room = join(room, side);
        drawing.pose(room);
        status.say("The coin is in the air…");
        await pause(600, signal);

        const tossed = toss(room, Math.random);
        const landed = `It is ${tossed.coin === "H" ? "heads" : "tails"}.`;
        room = tossed.room;
        drawing.pose(room);
        if (tossed.outcome === "replay") {
          news = `${landed} Everyone was wrong, so the round is replayed.`;
        } else if (tossed.outcome === "still in") {
          status.say(`${landed} You are still in.`);
          await pause(1100, signal);
          news = `${landed} You are still in. ${review}`;
        } else {
          const ending = tossed.outcome === "won" ? "You win!" : "You sit down.";
          status.say(`${landed} `, html("b", {}, ending), ` ${review}`);
          return offerSides(false);
        }
      }
    }

    state.show(async (settings, signal) => {
      const crowd = findCrowd(settings, data);
      offerSides(Boolean(crowd));
      if (crowd) await play(Number(settings.players), crowd, signal);
      else status.say(state.fault);
    });
    const fields = controls(data).map(({ name, label, control }) =>
      field(state, name, label, control),
    );
    return [row(...fields), floor, status.element, buttons];
  },
};

/** @param {{ chosen: number, best: number }} worth */
function reviewOf({ chosen, best }) {
  const other = chosen < best ? `; the other, ${percent(best)}` : "";
  return `That side was worth a ${percent(chosen)} chance${other}.`;
}
