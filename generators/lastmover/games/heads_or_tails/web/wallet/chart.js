// Two wallets, night by night, each with its owner walking at the end of its line.

import { svg, update } from "#kit";
import { Character, label, move } from "#kit/stage.js";
import { count } from "#model/numbers.js";
import { pounds } from "../model/night.js";

export const NIGHTS = 1000;
/** Nights between changes to the written sums, which could not be read any faster. */
const TOLD_EVERY = 100;
const PLOT = { left: 52, right: 298, top: 50, bottom: 228 };
/** Pounds between the marks on the axis. */
const MARK = 250;

/** @typedef {{ profits: number[], expected: number }} Wallet After each night, and at the end. */

/** The chart, and a way to put wallets in it. */
export function chart() {
  const [axis, clock] = [svg("g"), label(336, PLOT.bottom + 16, "end strong")];
  const trails = [
    trail("first", label(4, 14, "start first"), "Orange, calling at random"),
    trail("last", label(4, 32, "start last"), "You, joining the smaller side"),
  ];
  const key = label(PLOT.left, PLOT.bottom + 16, "start quiet", "dashes: the average");

  /**
   * Rule the axes for some wallets, and return a way to draw them as far as any night.
   * @param {Wallet[]} wallets Orange's, and Blue's.
   */
  function prepare(wallets) {
    const all = wallets.flatMap(({ profits }) => profits);
    // The lowest wallet's owner needs room to stand.
    const low = Math.min(-3 * MARK, Math.min(...all) - MARK / 2);
    const high = Math.max(MARK, ...all);
    /** @param {number} sum */
    const y = (sum) => PLOT.top + ((PLOT.bottom - PLOT.top) * (high - sum)) / (high - low);
    axis.replaceChildren();
    for (let sum = MARK * Math.ceil(low / MARK); sum <= high; sum += MARK) {
      const look = sum ? "line faint" : "line";
      axis.append(svg("path", { class: look, d: `M${PLOT.left} ${y(sum)}H${PLOT.right}` }));
      axis.append(label(PLOT.left - 3, y(sum) + 4, "end quiet", signed(sum)));
    }
    const draws = wallets.map((wallet, seat) => trails[seat].plot(wallet, y));
    let told = -1;
    /** @param {number} night */
    return (night) => {
      for (const { walk } of draws) walk(night);
      const round = night - (night % TOLD_EVERY);
      if (round === told) return;
      told = round;
      clock.textContent = `${count(round)} nights played`;
      for (const { tell } of draws) tell(round);
    };
  }

  return { element: svg("g", {}, axis, clock, key, ...trails), prepare };
}

/**
 * @param {"first" | "last"} seat
 * @param {SVGElement} total Where its sum is written.
 * @param {string} name
 */
function trail(seat, total, name) {
  const [line, average] = [svg("polyline", { class: "sums" }), svg("path", { class: "average" })];
  const owner = new Character(seat, 0, 0, 0.4);
  owner.element.classList.add("owner");
  const stride = seat === "first" ? 12 : 30;
  /** @param {number} night */
  const x = (night) => PLOT.left + ((PLOT.right - PLOT.left) * night) / NIGHTS;
  return {
    element: svg("g", { class: `trail ${seat}` }, average, line, owner, total),
    /**
     * @param {Wallet} wallet
     * @param {(sum: number) => number} y
     */
    plot({ profits, expected }, y) {
      /** @param {number} night */
      const point = (night) => `${x(night)},${y(profits[night]).toFixed(1)}`;
      /** @param {number} night */
      const won = (night) => profits[night] > profits[night - 1];
      // Between wins a wallet falls in a straight line, so only its corners are needed.
      const corners = [...profits.keys()].filter((night) => !night || won(night) || won(night + 1));
      const points = corners.map(point);
      update(average, { d: expected ? `M${x(0)} ${y(0)}L${x(NIGHTS)} ${y(expected)}` : "" });
      owner.react(0);
      return {
        /** @param {number} night */
        walk(night) {
          const passed = points.filter((_, corner) => corners[corner] < night);
          line.setAttribute("points", [...passed, point(night)].join(" "));
          move(owner.element, x(night) + stride, y(profits[night]) + 12);
          if (night === NIGHTS) owner.react(profits[night]);
        },
        /** @param {number} night */
        tell: (night) => (total.textContent = `${name}: ${signed(profits[night])}`),
      };
    },
  };
}

/** @param {number} sum */
function signed(sum) {
  if (sum === 0) return pounds(0);
  return `${sum > 0 ? "+" : "−"}${pounds(sum)}`;
}
