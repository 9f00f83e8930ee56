// Draw the casino: the latest gamblers, each above the flip that they came in for, and its books.

import { fill, svg, update } from "#kit";
import { at, Character, Coin, coinRow, label, scene, WIDTH } from "#kit/stage.js";
import { count } from "#model/numbers.js";
import { stacks } from "../model/overlaps.js";

const [SEATS, SEAT] = [7, 46];
const [FEET, FELT] = [150, 142];
const BAR = { left: 78, perPound: 9, longest: 200 };

/** The scene, and the ways to change it. */
export function gamingTable() {
  const [backed, people, stakes] = [at(214, 16), svg("g"), svg("g")];
  const [taken, owed] = [bar(216, "takings"), bar(240, "payout")];
  const caption = label(BAR.left, 204, "start quiet");
  const felt = svg("rect", { class: "felt", x: 2, y: FELT, width: WIDTH - 4, height: 44, rx: 14 });

  /**
   * @param {string} sequence
   * @param {string} flips The last may be "?", for a coin in the air.
   * @param {number[]} held By gambler.
   */
  function draw(sequence, flips, held) {
    const first = Math.max(0, flips.length - SEATS);
    backed.replaceChildren(coinRow(sequence, 12));
    people.replaceChildren();
    stakes.replaceChildren();
    return [...flips.slice(first)].map((flip, seat) => {
      const [x, stack] = [WIDTH / 2 + SEAT * (seat - (SEATS - 1) / 2), held[first + seat]];
      const [gambler, coin] = [new Character("extra", x, FEET, 0.68), new Coin(14, flip)];
      gambler.act(!stack ? "out" : flips.endsWith(sequence) ? "cheer" : "rest");
      people.append(gambler.element, at(x, 96, ...chips(stack)));
      stakes.append(at(x, FELT + 22, coin.element));
      return coin;
    });
  }

  const description = "Gamblers and their stacks above a row of flips, and the casino’s books.";
  const parts = [backed, people, felt, stakes, caption, taken.element, owed.element];
  return {
    element: scene("casino", 256, description, label(168, 21, "end", "Everyone backs"), ...parts),
    /**
     * Bring in a gambler with £1, and return the coin that is about to be tossed.
     * @param {string} sequence
     * @param {string} flips Those before it.
     */
    admit: (sequence, flips) =>
      /** @type {Coin} */ (draw(sequence, `${flips}?`, [...stacks(sequence, flips), 1]).at(-1)),
    /**
     * @param {string} sequence
     * @param {string} flips
     */
    seat: (sequence, flips) => void draw(sequence, flips, stacks(sequence, flips)),
    /**
     * @param {number} takings
     * @param {number} payout
     * @param {string} verb For the payout.
     * @param {number} nights Over which the takings are an average.
     */
    books(takings, payout, verb, nights = 1) {
      caption.textContent =
        nights > 1 ? `Average of ${count(nights)} nights` : "The casino tonight";
      taken.show("Collected", takings, nights > 1 ? 2 : 0);
      owed.show(verb, payout, 0);
    },
  };
}

/** @param {number} pounds A chip for each, piled up from the origin. */
function chips(pounds) {
  if (!pounds) return [label(0, 12, "quiet", "£0")];
  const pile = Array.from({ length: pounds }, (_, chip) =>
    svg("rect", { class: "chip", x: -11, y: -5.5 * chip, width: 22, height: 5.5, rx: 2.5 }),
  );
  return [...pile, label(0, 1 - 5.5 * pounds, "strong stack", `£${pounds}`)];
}

/**
 * @param {number} y
 * @param {string} look
 */
function bar(y, look) {
  const [name, figure] = [label(BAR.left - 6, y + 8, "end"), label(0, y + 8, "start strong")];
  const length = svg("rect", { x: BAR.left, y: y - 5, height: 17, rx: 3 });
  return {
    element: svg("g", { class: look }, name, length, figure),
    /**
     * @param {string} words
     * @param {number} pounds
     * @param {number} digits
     */
    show(words, pounds, digits) {
      const width = Math.min(BAR.longest, BAR.perPound * pounds);
      fill(name, words);
      update(length, { width });
      update(fill(figure, `£${pounds.toFixed(digits)}`), { x: BAR.left + width + 5 });
    },
  };
}
