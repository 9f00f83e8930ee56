// Pour a thousand races through the state diagram, on one coin or with a coin each.

import { button, buttonRow, coins, fill, pause, sentences, svg, tabs } from "#kit";
import { label, rivals, scene, stage } from "#kit/stage.js";
import { count } from "#model/numbers.js";
import { oneCoin, ownCoins } from "../model/graph.js";
import { FULL, levels, pourOnce, unfinished } from "../model/pour.js";
import { stateDiagram } from "./diagram.js";

/** @import { Settings } from "#kit" */
/** @import { Pour } from "../model/pour.js" */

const WORDS = sentences({
  scene: "How many races are at each step towards the two sequences.",
  start: `**{all} races wait at the start.** A box is the progress so far, and each flip sends
    exactly half down each arrow.`,
  apart: "**Now no arrow crosses over.** Who is the favourite this time?",
  early: "After flip {flips}, nobody can have finished. Keep going.",
  score: "After flip {flips}, Blue has won {slow} and Orange {quick}.",
  ambush: "The thick arrow is Orange missing by one flip. See where it lands.",
  pouring: "Watch where the misses go…",
  slow: `**Slow Blue wins, {slow} to {quick}.** Every miss at {miss} took the thick arrow to Blue’s
    doorstep. Now give them a coin each.`,
  quick: `**Quick Orange wins, {quick} to {slow}**, with {draws} dead heats. With no ambush, only
    speed is left.`,
});
const [SLOW, QUICK] = ["THTH", "HTHH"];
const SEQUENCES = [SLOW, QUICK];
/** The arrow on which the quick sequence's near miss becomes the slow one's. */
const AMBUSH = `${QUICK.slice(0, -1)}>T`;
const COINS = { one: "One coin", each: "A coin each" };
const [RACES, PITCH, HEIGHT] = [1000, 66, 308];
/** So little is left by then that no count can change. */
const DRY = 1e-6;

/** @param {number} part */
const races = (part) => count(Math.round(RACES * part));

export default stage({
  defaults: { coins: "one", flips: "0" },
  fault: ({ flips }) => (/^\d+$/.test(flips) ? "" : "The flips must be a whole number."),

  build(figure) {
    const [board, clock] = [svg("g"), label(170, HEIGHT - 18, "quiet")];
    const players = rivals([310, HEIGHT - 4], [30, HEIGHT - 4], 0.72);
    /** @type {ReturnType<typeof stateDiagram>} */
    let diagram;
    let [pour, shared] = [FULL, true];
    const isDry = () => unfinished(pour) < DRY;

    function fillBoxes() {
      const found = levels(pour, SEQUENCES, shared);
      for (const [key, box] of diagram.boxes) {
        const part = found.get(key) ?? 0;
        box.show(races(part), Math.sqrt(part));
      }
      fill(clock, isDry() ? "all over" : `flip ${pour.flips}`);
      diagram.arrows.get(AMBUSH)?.classList.toggle("ambush", pour.flips > 3);
      players.react(isDry() ? pour.wins[0] - pour.wins[1] : 0);
    }

    /** @param {number} flips Move the races on to this flip, or to their end. */
    function pourTo(flips) {
      while (pour.flips < flips && !isDry()) pour = pourOnce(pour, SEQUENCES, shared);
    }

    /** @param {number} flips Pour so many more, with each arrow as thick as the next one's stream. */
    function flow(flips) {
      if (isDry()) pour = FULL;
      const found = levels(pour, SEQUENCES, shared);
      for (const [key, arrow] of diagram.arrows) {
        const part = found.get(key.split(">")[0]) ?? 0;
        arrow.style.setProperty("--flow", `${(13 * Math.sqrt(part)).toFixed(1)}px`);
      }
      board.classList.add("flowing");
      pourTo(pour.flips + flips);
      figure.note({ flips: `${pour.flips}` });
    }

    /** @param {number} milliseconds Say where the races are, and stop the streams after this. */
    async function settleIn(milliseconds) {
      fillBoxes();
      figure.say(...commentary(pour, shared));
      if (isDry()) figure.played();
      await pause(milliseconds, figure.signal);
      board.classList.remove("flowing");
    }

    function flipOnce() {
      flow(1);
      return settleIn(600);
    }

    async function pourAll() {
      figure.say(WORDS.pouring());
      do {
        // The last drops take scores of flips, and there is nothing in them to see.
        flow(!isDry() && unfinished(pour) < 0.02 ? Infinity : 1);
        await pause(Math.max(70, 600 * 0.8 ** (pour.flips - 1)), figure.signal);
        fillBoxes();
      } while (!isDry());
      return settleIn(0);
    }

    /** @param {Settings} settings */
    function draw(settings) {
      [pour, shared] = [FULL, settings.coins === "one"];
      const graph = (shared ? oneCoin : ownCoins)(SLOW, QUICK, PITCH);
      fill(board, (diagram = stateDiagram(graph, HEIGHT, { [SLOW]: "last", [QUICK]: "first" })));
      pourTo(Number(settings.flips));
      return settleIn(0);
    }

    const all = button("Pour them all", () => figure.start(pourAll));
    const one = button("One flip", () => figure.start(flipOnce), { look: "plain", quick: true });
    const key = [label(0, 12, "start quiet", "Exact"), label(0, 25, "start quiet", "averages")];
    const view = scene("pouring", HEIGHT, WORDS.scene(), board, ...key, clock, players);
    const controls = [tabs(figure, "coins", COINS, { flips: "0" }), buttonRow(all, one)];
    return { view, controls, draw };
  },
});

/**
 * @param {Pour} pour
 * @param {boolean} shared
 */
function commentary(pour, shared) {
  const { flips } = pour;
  const [slow, quick, draws, all] = [...pour.wins, pour.draws, 1].map(races);
  const facts = { flips, slow, quick, draws, all, miss: coins(QUICK.slice(0, -1)) };
  if (unfinished(pour) < DRY) return [(shared ? WORDS.slow : WORDS.quick)(facts)];
  if (!flips) return [(shared ? WORDS.start : WORDS.apart)(facts)];
  return flips < SLOW.length
    ? [WORDS.early(facts)]
    : [WORDS.score(facts), shared && WORDS.ambush()];
}
