// Drag your score across the grid of the other player's two throws, and see the safe square grow.

import { fill, sentences, slider, svg, update } from "#kit";
import { at, dragAcross, label, move, rivals, scene, stage } from "#kit/stage.js";
import { allIn100, in100, thingsIn100 } from "#model/hundreds.js";
import "./square.css";

/** @import { Settings, Widget } from "#kit" */
/** @import { Target } from "../model/duel.js" */

const WORDS = sentences({
  scene: "Every pair of throws that Blue could make. Your score survives those in a square.",
  worth: "Your {score} wins {games}.",
  strip: "The bright strip, your last {points} points, is {added} of those.",
  keep: "A rethrow wins {thrown}: **keep your {score}.**",
  again: "A rethrow wins {thrown}: **throw again.**",
});
/** The grid's bottom left corner, and the length of its side. */
const GRID = { x: 40, y: 228, side: 220 };
/** Points from one line of the grid to the next. */
const BAND = 10;

/** @type {Widget<{ targets: Target[] }>} */
export default stage({
  defaults: { score: "50" },
  build(figure, { targets }) {
    const [sides, rethrow] = [targets.length, targets[0].first_rethrow_share];
    const [safe, older] = [svg("path", { class: "safe" }), svg("path", { class: "older" })];
    const handle = svg("g", { class: "handle" }, svg("circle", { r: 15 }), label(0, 5, "strong"));
    const players = rivals([302, 186], [302, 66], 0.7);
    const [beaten, survives] = [label(302, 102, "last"), label(302, 222, "first")];

    /** @param {Settings} settings */
    function draw({ score }) {
      const share = targets[Number(score) - 1].first_share;
      const earlier = targets[Number(score) - 1 - BAND]?.first_share ?? 0;
      const [corner, keep] = [GRID.side * Math.sqrt(share), share > rethrow];
      update(safe, { d: squareOf(share) });
      update(older, { d: squareOf(earlier) });
      move(handle, GRID.x + corner, GRID.y - corner);
      fill(handle.children[1], score);
      fill(beaten, `${in100(1 - share)}%`);
      fill(survives, `${in100(share)}%`);
      players.orange.act(keep ? "cheer" : "think", keep ? "glad" : "calm");
      const [kept, thrown] = allIn100([share, rethrow]);
      figure.say(
        WORDS.worth({ score, games: thingsIn100(kept, "game") }),
        Number(score) > BAND && WORDS.strip({ points: BAND, added: in100(share - earlier) }),
        (keep ? WORDS.keep : WORDS.again)({ score, thrown }),
      );
      if (keep) figure.played();
    }

    const grid = [svg("path", { class: "beaten", d: squareOf(1) }), safe, older, ...ruling(sides)];
    const marks = [
      svg("path", { class: "rethrow", d: squareOf(rethrow) }),
      label(GRID.x + 4, GRID.y - GRID.side * Math.sqrt(rethrow) - 5, "start strong", "a rethrow"),
      label(302, 85, "quiet", "Blue wins"),
      label(302, 205, "quiet", "You win"),
    ];
    const parts = [...grid, ...marks, handle, players, beaten, survives];
    const view = scene("square", 262, WORDS.scene(), ...parts);
    dragAcross(view, () => ({ to }) => {
      const score = Math.ceil((sides * (to.x - GRID.x)) / GRID.side);
      figure.set({ score: `${Math.max(1, Math.min(sides, score))}` });
    });
    const words = "Drag your score (a draw counts as half)";
    return { view, controls: [slider(figure, "score", words, { min: 1, max: sides })], draw };
  },
});

/** @param {number} share The part of the grid that a square in its corner covers. */
function squareOf(share) {
  const side = GRID.side * Math.sqrt(share);
  return `M${GRID.x} ${GRID.y}h${side}v${-side}h${-side}z`;
}

/**
 * The grid's lines, numbers and titles.
 * @param {number} sides The die's.
 */
function ruling(sides) {
  /** @param {number} points */
  const along = (points) => (GRID.side * points) / sides;
  const lines = Array.from({ length: sides / BAND - 1 }, (_, line) => {
    const gap = along(BAND * (line + 1));
    return `M${GRID.x + gap} ${GRID.y}v${-GRID.side}M${GRID.x} ${GRID.y - gap}h${GRID.side}`;
  });
  const upright = label(0, 0, "", "Blue’s second throw");
  upright.setAttribute("transform", "rotate(-90)");
  return [
    svg("path", { class: "ruling", d: lines.join("") }),
    ...[sides / 2, sides].flatMap((points) => [
      label(GRID.x + along(points), GRID.y + 14, "quiet", points),
      label(GRID.x - 4, GRID.y - along(points) + 5, "quiet end", points),
    ]),
    label(GRID.x + GRID.side / 2, GRID.y + 30, "", "Blue’s first throw"),
    at(12, GRID.y - GRID.side / 2, upright),
  ];
}
