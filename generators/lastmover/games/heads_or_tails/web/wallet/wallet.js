// A thousand nights, and what they do to two wallets.

import { animate, sentences } from "#kit";
import { scene, stage } from "#kit/stage.js";
import { count } from "#model/numbers.js";
import { pounds, wallets } from "../model/night.js";
import { chart, NIGHTS } from "./chart.js";
import "./wallet.css";

/** @import { Widget } from "#kit" */

/**
 * @typedef {object} Pub
 * @property {number} players
 * @property {number} copiers
 * @property {number} prize
 * @property {number} blue What a pound brings back to Blue, on average.
 * @property {number} orange And to Orange, in the same room.
 */

const WORDS = sentences({
  scene: "Two wallets, night by night. Dashed lines show where each is heading on average.",
  welcome: `It costs £1 a night, and half of the pot goes to a good cause. In these pubs, everyone
    else calls at random. **Will the system make you rich?**`,
  playing: "{players} people…",
  copying: "{players} people, one of them copying you…",
  loses: `**In a pub of {players} you end {average} on average**, and Orange {theirs}. This time,
    luck left you {luck}. Now try a bigger pub, or a copycat.`,
  pays: `**In a pub of {players} you end {average} on average**: it pays, but the ride is wild.
    This time, luck left you {luck}.`,
  copied: `**In a pub of {players} you end {average} on average**: the copycat takes about half of
    your wins. This time, luck left you {luck}.`,
});

/** @param {number} sum */
const upOrDown = (sum) => `${pounds(sum)} ${sum < 0 ? "down" : "up"}`;
/** @param {Pub} pub */
const nameOf = ({ players, copiers }) => (copiers ? "Add a copycat" : `Pub of ${players}`);

/** @type {Widget<{ pubs: Pub[] }>} */
export default stage({
  build(figure, { pubs }) {
    const lines = chart();
    let pub = pubs[0];

    function draw() {
      lines.prepare(Array(2).fill({ profits: [0], expected: 0 }))(0);
      figure.say(WORDS.welcome());
    }

    /** @param {number} round */
    async function play(round) {
      const offered = pubs.filter((each) => !each.copiers || each.players === pub.players);
      const answers = round ? offered.map(nameOf) : [`Play ${count(NIGHTS)} nights`];
      pub = offered[await figure.ask(...answers)];
      const profits = wallets(pub, NIGHTS, figure.journal.stream());
      const [orange, blue] = /** @type {const} */ (["orange", "blue"]).map((who) => ({
        profits: profits[who],
        expected: NIGHTS * (pub[who] - 1),
      }));
      const walk = lines.prepare([orange, blue]);
      figure.say((pub.copiers ? WORDS.copying : WORDS.playing)(pub));
      await animate(2400, (part) => walk(Math.round(NIGHTS * part)), figure.signal);
      const [theirs, average] = [orange, blue].map((each) => upOrDown(Math.round(each.expected)));
      const verdict = pub.copiers ? WORDS.copied : pub.blue > 1 ? WORDS.pays : WORDS.loses;
      figure.say(verdict({ ...pub, theirs, average, luck: upOrDown(blue.profits[NIGHTS]) }));
      if (pub !== pubs[0]) figure.played();
    }
    return { view: scene("wallets", 248, WORDS.scene(), lines), draw, play };
  },
});
