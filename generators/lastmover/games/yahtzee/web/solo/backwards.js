// A scorecard and one turn, stepped backwards from the last throw.

import { bold, button, buttonRow, fill, rest, svg } from "#kit";
import { at, Character, cube, label, move, scene, stage } from "#kit/stage.js";
import { points, steps } from "../model/backwards.js";
import { scorecard } from "./card.js";
import "./backwards.css";

/** @import { Settings, Widget } from "#kit" */
/** @import { Line, Step, Turn } from "../model/backwards.js" */

const SCENE = "A scorecard with two boxes open, beside the working for one moment of a turn.";
const MOMENTS = ["start", "1st throw", "2nd throw", "3rd throw", "last turn"];
const [WORKING, ROW] = [222, 24];

/** @param {number} moment */
const along = (moment) => 26 + 71 * moment;

/** @type {Widget<Turn>} */
export default stage({
  defaults: { step: "0" },
  build(figure, turn) {
    const all = steps(turn);
    figure.restrict("step", Object.keys(all));
    const [card, working] = [scorecard(), at(116, 66)];
    const walker = new Character("last", 0, 0, 0.48);
    walker.element.classList.add("glides");
    /** @param {number} by */
    const go = (by) => () => figure.set({ step: `${Number(figure.settings.step) + by}` });
    const back = button("← Step back", go(1));
    const forward = button("Forward →", go(-1), { look: "plain" });

    /** @param {Settings} settings */
    function draw(settings) {
      const step = all[Number(settings.step)];
      const done = step === all.at(-1);
      card.pencil(step.choice);
      fill(working, ...workingOf(step));
      move(walker.element, along(step.moment), 40);
      walker.act(done ? "cheer" : "think", done ? "glad" : "calm");
      rest([back], done);
      rest([forward], step === all[0]);
      figure.say(bold(step.point), step.words);
      if (done) figure.played();
    }

    const line = svg("path", { class: "line", d: `M${along(0)} 42H${along(MOMENTS.length - 1)}` });
    const timeline = MOMENTS.flatMap((name, moment) => [
      svg("circle", { class: "moment", cx: along(moment), cy: 42, r: 3.5 }),
      label(along(moment), 58, "quiet", name),
    ]);
    const view = scene(
      "backwards",
      306,
      SCENE,
      line,
      ...timeline,
      walker,
      at(0, 66, card),
      working,
    );
    return { view, controls: [buttonRow(back, forward)], draw };
  },
});

/** @param {Step} step */
function workingOf({ when, dice, lines, sum, worth }) {
  const top = dice ? 64 : 26;
  const foot = top + ROW * lines.length + 24;
  const total = [
    label(4, foot - 3, "start strong", sum),
    label(WORKING - 4, foot, "end big total", points(worth)),
  ];
  return [
    label(0, 14, "start strong", when),
    at(0, 23, ...hand(dice, 34)),
    ...lines.map((line, row) => at(0, top + ROW * row, lineOf(line))),
    ...(sum ? total : []),
  ];
}

/** @param {Line} line */
function lineOf({ words, dice, worth, best }) {
  const single = dice.length === 1;
  return svg(
    "g",
    { class: best ? "entry best" : "entry" },
    svg("rect", { class: "ground", width: WORKING, height: ROW - 2, rx: 5 }),
    label(single ? 28 : 5, 16, "start", words),
    at(single ? 3 : 48, 2, ...hand(dice, 18)),
    label(WORKING - 5, 16, "end strong figure", points(worth)),
  );
}

/**
 * @param {string} dice With spaces between them.
 * @param {number} size Each one's.
 */
function hand(dice, size) {
  const faces = (dice.match(/\S/g) ?? []).map((face) => (face === "?" ? 0 : Number(face)));
  return faces.map((face, place) => at(1.15 * size * place, 0, cube(face, size)));
}
