// Pig as every page draws it: the die, the points at risk, and a lane for each player's score.

import { fill, flourish, pause, svg, update } from "#kit";
import { lookOf } from "#kit/seats.js";
import { at, cube, label, rivals, scene } from "#kit/stage.js";
import { isLastRound } from "../model/game.js";
import { breakEven } from "../model/rules.js";
import "./table.css";

/** @import { Game } from "../model/game.js" */

const SCENE = "The die, this turn's throws, and a bar for each player's banked points.";
const LANES = { top: 118, height: 104, left: 58, width: 246 };
const DIE = 50;
/** The most throws that are listed. */
const LISTED = 8;

/**
 * What a seat is called.
 * @param {number} seat From 0.
 * @param {number} players How many there are.
 */
export function nameOf(seat, players) {
  if (seat === 0) return "Orange";
  return seat === players - 1 ? "Blue" : `Seat ${seat + 1}`;
}

/** @type {(seat: number, names: string[]) => number} Blue stays blue if the essay makes him start. */
const inColoursOf = (seat, names) => (names[0] === "Blue" ? 1 - seat : seat);

/** @type {(face: number, sides: number) => Element[]} A die with many sides shows a number. */
function dieShowing(face, sides) {
  if (sides <= 6 || !face) return [cube(face, DIE)];
  const blank = update(cube(0, DIE), { class: "cube" });
  return [blank, label(DIE / 2, DIE / 2 + 8, "big face", face)];
}

/** @type {(game: Game, names: string[]) => Element[]} */
function lanes({ rules, scores, seat: mover, total, top, played, over }, names) {
  const { players, sides, ending, length } = rules;
  const usual = ending === "rounds" ? breakEven(sides) * (1.5 + length / 2) : length;
  const end = Math.max(usual * (ending === "finish" ? 1.15 : 1), top, scores[mover] + total);
  /** @param {number} score */
  const along = (score) => (LANES.width * score) / end;
  const step = Math.min(38, (LANES.height - 14) / players);
  const height = 0.72 * step;
  const drawn = scores.map((score, seat) => {
    const look = lookOf(inColoursOf(seat, names), players);
    const risked = seat === mover ? along(total) : 0;
    return at(
      LANES.left,
      LANES.top + step * seat,
      label(-6, height / 2 + 5, `end strong ${look}`, names[seat]),
      svg("rect", { class: "lane", width: LANES.width, height }),
      svg("rect", { class: `counter ${look}`, width: along(score), height }),
      svg("rect", { class: `counter risked ${look}`, x: along(score), width: risked, height }),
      label(LANES.width + 5, height / 2 + 5, "start strong", score),
    );
  });
  const bottom = LANES.top + step * players;
  /** @type {(score: number, words: string) => Element[]} */
  function withLine(score, words) {
    const x = LANES.left + along(score);
    const line = svg("path", { class: "guide", d: `M${x} ${LANES.top - 4}V${bottom - 2}` });
    return [...drawn, line, label(Math.min(x, 304), bottom + 9, "quiet", words)];
  }
  const toBeat = Math.max(0, ...scores.slice(0, mover));
  if (!over && toBeat > scores[mover] && isLastRound(rules, scores, played))
    return withLine(toBeat, `${toBeat} to beat`);
  if (ending !== "rounds") return withLine(length, `${length}`);
  const round = length > 1 && !over && `Round ${played + 1} of ${length}`;
  return [...drawn, label(LANES.left + LANES.width, bottom + 9, "end quiet", round)];
}

export function pigTable() {
  const players = rivals([40, 84], [300, 84]);
  const [die, scores] = [svg("g", { class: "die" }), svg("g")];
  const [atRisk, listed] = [label(170, 84, "big"), label(170, 103, "quiet")];
  const caption = label(170, 220, "strong");
  const parts = [players, at(170 - DIE / 2, 6, die), atRisk, listed, scores, caption];

  return {
    view: scene("pig", 224, SCENE, ...parts),
    /** A line below the lanes, for which two players in one round leave room. */
    caption,

    /**
     * @param {Game} game As it stands.
     * @param {string[]} names What each seat is called.
     * @param {number[]} throws Those of the turn that is on show.
     */
    show(game, names, throws = []) {
      const { rules, seat, over, leaders } = game;
      const wiped = throws.at(-1) === 1;
      const safe = throws.filter((face) => face > 1);
      const points = safe.reduce((sum, face) => sum + face, 0);
      const sum = `${safe.length > LISTED ? "… + " : ""}${safe.slice(-LISTED).join(" + ")}`;
      fill(die, ...dieShowing(throws.at(-1) ?? 0, rules.sides));
      fill(
        atRisk,
        wiped ? "Wiped!" : points > 0 && `${points} ${game.total ? "at risk" : "banked"}`,
      );
      fill(listed, throws.length > 1 && sum).classList.toggle("wiped", wiped);
      fill(scores, ...lanes(game, names));
      const seated = {
        [inColoursOf(0, names)]: players.orange,
        [inColoursOf(rules.players - 1, names)]: players.blue,
      };
      for (const [own, character] of Object.entries(seated)) {
        if (over)
          character.react(leaders.includes(Number(own)) ? Number(leaders.length === 1) : -1);
        else
          character.act(
            Number(own) === seat && !wiped && (game.total || !points) ? "think" : "rest",
          );
      }
    },

    /**
     * Tumble the die. What it lands on is for `show`.
     * @param {AbortSignal} signal The task's signal.
     */
    roll(signal) {
      fill(die, cube(0, DIE));
      flourish(die, { rotate: ["-270deg", "0deg"] }, { duration: 240, easing: "ease-out" }, signal);
      return pause(240, signal);
    },
  };
}
