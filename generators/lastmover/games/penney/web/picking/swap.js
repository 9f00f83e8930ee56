// The reader builds a reply, a coin at a time, and sees its exact chance.

import { button, buttonRow, coins, fill, sentences, svg, update } from "#kit";
import { at, Coin, coinRow, hundred, label, rivals, scene, stage } from "#kit/stage.js";
import { in100 } from "#model/hundreds.js";
import "./picking.css";

/** @import { Settings, Widget } from "#kit" */
/** @import { Race } from "../model/races.js" */
/** @import { Reply } from "../essay/hustle.js" */

const WORDS = sentences({
  scene: "Orange's pattern above yours, and a hundred races shared between you.",
  tie: "**That is Orange’s own pattern,** so every race is a tie. Turn a coin over.",
  chance: "**You win {wins} races in 100.**",
  best: "That is the trick: nothing does better. Can you do it to a new rival?",
  near: "Your finish is right. Turn your first coin over.",
  exposed: "Your finish is right, but Orange ends with your run-up too. Turn your first coin over.",
  far: "Tap your coins to turn them over. Where does Orange’s run-up belong?",
});
/** Orange's patterns, in the order that they come. */
const OPENINGS = ["THT", "HHT", "TTT", "HTH", "THH", "TTH", "HHH", "HTT"];
/** `MIDDLE` is that of the two flips that the patterns should share. */
const [RADIUS, STEP, MIDDLE] = [19, 2.15 * 19, 176];

/** @param {string} flip */
const turned = (flip) => (flip === "H" ? "T" : "H");

/** @type {Widget<{ races: Race[], replies: Reply[] }>} */
export default stage({
  defaults: { opening: OPENINGS[0], reply: "HHH" },
  build(figure, { races, replies }) {
    figure.restrict("opening", OPENINGS);
    figure.restrict("reply", OPENINGS);
    const [games, players] = [hundred("Orange", "You"), rivals([38, 84], [302, 128], 0.95)];
    const [theirs, yours] = [at(MIDDLE + STEP / 2, 40), [0, 1, 2].map(() => new Coin(RADIUS))];
    const overlap = svg("rect", { x: MIDDLE - STEP, y: 14, width: 2 * STEP, height: 102, rx: 8 });
    const turners = yours.map((_, place) => button("", () => turn(place), { quick: true }));
    yours.forEach((coin, place) => coin.element.addEventListener("click", () => turn(place)));

    /** @param {number} place */
    function turn(place) {
      const flips = [...figure.settings.reply];
      flips[place] = turned(flips[place]);
      figure.set({ reply: flips.join("") });
      figure.start((signal) => yours[place].toss(flips[place], 240, signal));
    }

    /** The reply to start from is a poor one: it ends with the opposite of what it should. */
    function newRival() {
      const opening = OPENINGS[(OPENINGS.indexOf(figure.settings.opening) + 1) % OPENINGS.length];
      figure.set({ opening, reply: opening[1] + turned(opening[0]) + turned(opening[1]) });
    }

    /** @param {Settings} settings */
    function draw({ opening, reply }) {
      const win = races.find((row) => row.sequence === reply && row.opponent === opening)?.win;
      const best = replies.some((row) => row.sequence === opening && row.reply === reply);
      const fits = reply.endsWith(opening.slice(0, 2));
      fill(theirs, coinRow(opening, RADIUS));
      for (const [place, coin] of yours.entries()) {
        coin.show(reply[place]);
        fill(turners[place], `${["1st", "2nd", "3rd"][place]} `, coins(reply[place]));
      }
      update(overlap, { class: fits ? "overlap" : "overlap apart" });
      games.share(Number(in100(win ?? 0.5)));
      players.react(Number(best));
      const near = opening.endsWith(reply.slice(0, 2)) ? WORDS.exposed : WORDS.near;
      const advice = best ? WORDS.best : fits ? near : WORDS.far;
      if (win === undefined) figure.say(WORDS.tie());
      else figure.say(WORDS.chance({ wins: in100(win) }), advice());
      if (best) figure.played();
    }

    const laid = yours.map((coin, place) => at(MIDDLE + STEP * (place - 1.5), 90, coin));
    const names = [label(76, 45, "start first", "Orange"), label(222, 95, "start last", "You")];
    const parts = [overlap, theirs, ...laid, players, ...names, at(0, 134, games)];
    const controls = [buttonRow(...turners, button("New rival", newRival, { look: "plain" }))];
    return { view: scene("swap", 236, WORDS.scene(), ...parts), controls, draw };
  },
});
