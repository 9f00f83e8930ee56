// Build a sequence, and drag its copy along. Each fit adds to the wait.

import { button, buttonRow, coins, fill, html, rest, sentences, svg, update } from "#kit";
import { at, Character, dragAcross, label, scene, stage, WIDTH } from "#kit/stage.js";
import { stacks, total } from "../model/overlaps.js";
import { Strip } from "./strip.js";
import "./slide.css";

/** @import { Figure, Settings } from "#kit" */

const WORDS = sentences({
  scene: "A sequence above its copy, and what each position of the copy scores.",
  start: `**Drag the lower row to the right.** A sequence always fits its own copy exactly, and a
    fit of {length} flips scores {score}.`,
  fits: "It ends and starts with {start}. That fit adds {score}.",
  clashes: "It ends with {ending} but starts with {start}. No fit.",
  more: "Keep sliding.",
  done: `**So it waits {wait} flips.** Now build your own with the coins below. How slow can you
    make it?`,
});
const [FEWEST, MOST] = [2, 6];
const TILE = 54;

export default stage({
  defaults: { sequence: "HTH", slid: "0" },
  fault({ sequence, slid }) {
    if (!new RegExp(`^[HT]{${FEWEST},${MOST}}$`).test(sequence)) {
      return `The sequence must be ${FEWEST} to ${MOST} letters, each H or T.`;
    }
    return /^\d$/.test(slid) && Number(slid) < sequence.length ? "" : "The copy is off the end.";
  },

  build(figure) {
    const [table, tiles, sum] = [svg("g"), svg("g"), label(190, 206, "big")];
    const blue = new Character("last", 34, 222, 0.8);
    let [strip, built] = [new Strip("", [], 1), ""];
    const slidTo = () => Number(figure.settings.slid);
    /** @param {number} slid */
    const slideTo = (slid) => void (slid !== slidTo() && figure.set({ slid: `${slid}` }));
    const slide = button("", () => slideTo((slidTo() + 1) % built.length), { quick: true });

    /** @param {Settings} settings */
    function draw({ sequence }) {
      const [{ length }, slid, scores] = [sequence, slidTo(), stacks(sequence, sequence)];
      if (sequence !== built) {
        built = sequence;
        strip = new Strip(sequence, [sequence], Math.min(18, 165 / (2 * length - 1) - 2.5));
        fill(table, at(WIDTH / 2 - (length - 1) * strip.step, 30, strip));
      }
      const [done, found] = [slid === length - 1, total(scores.slice(0, slid + 1))];
      strip.place(slid);
      fill(tiles, ...scores.map((_, place) => tile(scores, place, slid)));
      fill(sum, done ? `Wait: ${found} flips` : `So far: ${found}`);
      fill(slide, done ? "Slide it back" : "Slide one place");
      blue.act(done ? "cheer" : "think", done ? "glad" : "calm");
      const [start, ending] = [sequence.slice(0, -slid), sequence.slice(slid)].map(coins);
      const facts = { length, start, ending, score: scores[slid], wait: found };
      const step = scores[slid] ? WORDS.fits : WORDS.clashes;
      if (slid) figure.say(step(facts), (done ? WORDS.done : WORDS.more)(facts));
      else figure.say(WORDS.start(facts));
      if (done) figure.played();
    }

    const view = scene("sliding", 226, WORDS.scene(), table, tiles, sum, blue);
    dragAcross(view, () => {
      const began = slidTo();
      return (drag) => strip.follow(began, drag, slideTo);
    });
    return { view, controls: [buttonRow(slide), builder(figure)], draw };
  },
});

/**
 * A button for each flip, which turns it over, and two that change how many there are.
 * @param {Figure} figure
 */
function builder(figure) {
  /** @type {(words: string, name: string, change: (flips: string[]) => unknown) => HTMLElement} */
  function changer(words, name, change) {
    function press() {
      const flips = [...figure.settings.sequence];
      change(flips);
      figure.set({ sequence: flips.join(""), slid: "0" });
    }
    return button(words, press, { name, look: "plain", quick: true });
  }
  const turners = Array.from({ length: MOST }, (_, place) =>
    changer("", "", (flips) => (flips[place] = flips[place] === "H" ? "T" : "H")),
  );
  const fewer = changer("−", "One flip fewer", (flips) => flips.pop());
  const more = changer("+", "One flip more", (flips) => flips.push("H"));
  figure.mirror(({ sequence }) => {
    for (const [place, each] of turners.entries()) {
      fill(each, coins(sequence.charAt(place))).hidden = place >= sequence.length;
      update(each, { "aria-label": `Turn over flip ${place + 1}, now ${sequence[place]}` });
    }
    rest([fewer], sequence.length === FEWEST);
    rest([more], sequence.length === MOST);
  });
  return html("div", { class: "answers builder" }, fewer, ...turners, more);
}

/**
 * What one position scored, or will be found to.
 * @param {number[]} scores
 * @param {number} place
 * @param {number} slid
 */
function tile(scores, place, slid) {
  const [score, shared] = [scores[place], scores.length - place];
  const found = score ? ["fits", `+${score}`] : ["clashes", "0"];
  const [look, words] = place > slid ? ["untried", "?"] : found;
  const element = at(
    WIDTH / 2 + TILE * (place - (scores.length - 1) / 2),
    108,
    svg("rect", { x: 2 - TILE / 2, width: TILE - 4, height: 46, rx: 8 }),
    label(0, 15, "quiet", shared > 1 ? `${shared} flips` : "1 flip"),
    label(0, 36, "strong score", words),
  );
  return update(element, { class: `tile ${look}${place === slid ? " here" : ""}` });
}
