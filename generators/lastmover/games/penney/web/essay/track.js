// The hustle's scene: the flips along the top, and each player with a pattern and a pile of wins.

import { animate, fill, pause, svg, update } from "#kit";
import { at, Character, Coin, coinRow, counter, label, scene, WIDTH } from "#kit/stage.js";

/** @typedef {"first" | "last"} Seat */

const SCENE = "The flips so far, above each player's pattern and pile of wins.";
const SHOWN_ONE_IN = 10;
/** Milliseconds for a counter to fall, and between one and the next. */
const [FALL, GAP] = [330, 27];
const TAPE = { y: 32, foot: 56, step: 36, coins: 9 };
const PILE = { floor: 178, across: 10, step: 9.6 };

/** @param {string} rival What the last mover is called. */
export function track(rival) {
  const coins = Array.from({ length: TAPE.coins }, () => new Coin(16));
  const loop = svg("rect", { y: TAPE.y - 21, width: 110, height: 42, rx: 21 });
  const tape = svg("g", { class: "tape" }, ...coins.map((coin, n) => at(across(n), TAPE.y, coin)));
  const sides = { first: side("first", "You", 32, 66), last: side("last", rival, 308, 178) };

  /**
   * Lay out the latest flips, and return the last coin.
   * @param {string} flips
   * @param {Seat} [winner] Whose pattern they end with, if the race is over.
   */
  function lay(flips, winner) {
    const latest = flips.slice(-TAPE.coins);
    coins.forEach((coin, place) => coin.show(latest[place] ?? ""));
    update(loop, {
      class: winner ? `loop ${winner}` : "absent",
      x: across(latest.length - 2) - 55,
    });
    return coins[latest.length - 1];
  }

  /** @type {string[]} The races in the piles. */
  const races = [];
  let yours = "";

  // Whatever changes on every frame lies on one fixed ground, which spares the browser a new layering.
  const ground = svg("rect", { class: "ground", width: WIDTH, height: PILE.floor + 2 });
  const { first, last } = sides;
  const parts = [ground, loop, ...first.counters, ...last.counters, tape, first, last];
  lay("???");
  last.player.act("think");
  return {
    view: scene("track", 234, SCENE, ...parts),
    races,

    /** @type {(pattern: string, reply: string) => void} Give both patterns, and empty the piles. */
    begin(pattern, reply) {
      [yours, races.length] = [pattern, 0];
      first.begin(pattern);
      last.begin(reply);
    },

    /** @type {(flips: string, delay: number, signal: AbortSignal) => Promise<void>} */
    async flip(flips, delay, signal) {
      lay("?");
      await pause(delay, signal);
      for (const [made, flip] of [...flips].entries()) {
        await lay(`${flips.slice(0, made)}?`).toss(flip, made < 7 ? 480 : 240, signal);
      }
    },

    /**
     * Drop a counter for each of some new races, one after another, on its winner's pile.
     * @param {string[]} fresh The flips of each.
     * @param {AbortSignal} signal The task's signal.
     */
    pileUp(fresh, signal) {
      const before = races.push(...fresh) - fresh.length;
      const winners = races.map((flips) => (flips.endsWith(yours) ? "first" : "last"));
      const lasts = FALL + GAP * (fresh.length - 1);
      /** @param {number} part */
      function draw(part) {
        const fallen = races.map((_, n) =>
          n < before ? 1 : (part * lasts - GAP * (n - before)) / FALL,
        );
        const begun = fallen.filter((fall) => fall >= 0).length;
        // Showing every race of a hundred would only flicker.
        const shown = begun === races.length ? begun - 1 : begun - 1 - ((begun - 1) % SHOWN_ONE_IN);
        lay(races[shown], winners[shown]);
        first.drop(fallen.filter((fall, n) => fall >= 0 && winners[n] === "first"));
        last.drop(fallen.filter((fall, n) => fall >= 0 && winners[n] === "last"));
      }
      return animate(lasts, draw, signal);
    },

    /** @param {number} margin The last mover's. */
    react(margin) {
      first.player.react(-margin);
      last.player.react(margin);
    },
  };
}

/** @param {number} place */
function across(place) {
  return WIDTH / 2 + TAPE.step * (place - (TAPE.coins - 1) / 2);
}

/**
 * @param {Seat} seat
 * @param {string} name
 * @param {number} stands Where the player is, across.
 * @param {number} left Where their pile starts.
 */
function side(seat, name, stands, left) {
  const width = PILE.across * PILE.step;
  const player = new Character(seat, stands, PILE.floor, 0.95);
  const pile = svg("g", { class: `pile ${seat}` });
  // One path for them all, since a phone cannot animate a dozen shapes of their own smoothly.
  const falling = svg("path", { class: `falling ${seat}` });
  const pattern = at(left + width / 2, PILE.floor + 38);
  const total = label(left + width / 2, 0, `big ${seat}`);
  const floor = svg("path", { class: "line", d: `M${left} ${PILE.floor + 1}h${width}` });
  // A friend's name may be long, so it runs in from the edge.
  const [edge, anchor] = seat === "first" ? [16, "start"] : [WIDTH - 12, "end"];
  const named = label(edge, PILE.floor + 18, `${anchor} ${seat}`, name);

  function count() {
    const rows = Math.ceil(pile.childElementCount / PILE.across);
    update(fill(total, pile.childElementCount), { y: PILE.floor - rows * PILE.step - 5 });
  }

  return {
    element: svg("g", {}, floor, total, pattern, player.element, named),
    counters: [pile, falling],
    player,

    /** @param {string} flips Their pattern; question marks while they have none. */
    begin(flips) {
      fill(pattern, coinRow(flips, 14));
      fill(pile);
      count();
    },

    /**
     * Drop counters on the pile, and draw those that are still in the air.
     * @param {number[]} fallen For every win so far, how much of its fall is done: 1 once it has landed.
     */
    drop(fallen) {
      const size = PILE.step - 1.2;
      const dots = [];
      for (let place = pile.childElementCount; place < fallen.length; place++) {
        const x = left + PILE.step * ((place % PILE.across) + 0.5);
        const y = PILE.floor - PILE.step * (Math.floor(place / PILE.across) + 0.5);
        const part = fallen[place];
        if (part >= 1) pile.append(counter(seat, x, y, size));
        else
          dots.push(
            `M${WIDTH / 2 + (x - WIDTH / 2) * part} ${TAPE.foot + (y - TAPE.foot) * part ** 2}h0`,
          );
      }
      falling.setAttribute("d", dots.join(""));
      if (total.textContent !== `${pile.childElementCount}`) count();
    },
  };
}
