// A chance as a hundred games: round counters for the first mover, and square ones for the last.

import { svg } from "../dom.js";
import { label, WIDTH } from "./scene.js";

const [ROWS, STEP] = [5, 15.5];
const LEFT = (WIDTH - (100 / ROWS) * STEP) / 2;

/**
 * One game's counter, centred on a point. Its class says whose it is.
 * @param {"first" | "last"} seat Who won it.
 * @param {number} x Across.
 * @param {number} y Down.
 * @param {number} size Its width.
 */
export function counter(seat, x, y, size) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("rect", { class: `counter ${seat}`, ...box, rx: size / (seat === "first" ? 2 : 6) });
}

/**
 * A hundred counters across a scene, from the origin to 100 units down, under each side's count.
 * @param {string} first What the first mover is called.
 * @param {string} last And the last.
 */
export function hundred(first, last) {
  const counters = svg("g");
  const left = label(LEFT + 1, 12, "start first");
  const right = label(WIDTH - LEFT - 1, 12, "end last");
  const half = svg("path", { class: "guide", d: `M${WIDTH / 2} 16v${ROWS * STEP + 6}` });
  return {
    element: svg("g", {}, left, right, counters, half, label(WIDTH / 2, 12, "quiet", "half")),
    /**
     * @param {number} games How many of the hundred the last mover wins.
     * @param {number} others And the first mover, if some are yet to be played.
     */
    share(games, others = 100 - games) {
      left.textContent = `${first} ${others}`;
      right.textContent = `${last} ${games}`;
      const won = [...Array(100).keys()].filter((game) => game < others || game >= 100 - games);
      counters.replaceChildren(
        ...won.map((game) => {
          const x = LEFT + STEP * (Math.floor(game / ROWS) + 0.5);
          const y = 19 + STEP * ((game % ROWS) + 0.5);
          return counter(game < others ? "first" : "last", x, y, STEP - 3.5);
        }),
      );
    },
  };
}
