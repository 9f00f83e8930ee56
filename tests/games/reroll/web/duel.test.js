import assert from "node:assert/strict";
import { test } from "node:test";

import { begin, finish } from "../../../../generators/lastmover/games/reroll/web/model/duel.js";
import { scripted } from "../../../site/web/scripted.js";

const BEST_PLAY = {
  first: [{ threshold: 2 }],
  targets: [1, 2, 3, 4].map((score) => ({
    first_share: score / 8,
    first_rethrow_share: 5 / 16,
    rethrow_share: (4.5 - score) / 4,
    keep_level: score > 2,
  })),
};

const die = (...faces) => scripted(...faces.map((face) => (face - 0.5) / 4));

/** One duel, in which the die shows these faces. */
function duel(seat, choice, ...faces) {
  const random = die(...faces);
  return finish(BEST_PLAY, begin(BEST_PLAY, seat, random), choice, random);
}

test("going last, the site keeps a level throw only where that is best", () => {
  assert.deepEqual(duel("first", "keep", 3, 3), { yours: [3], ours: [3], share: 0.5, cost: 0 });
  assert.deepEqual(duel("first", "keep", 2, 2, 4).ours, [2, 4]);
});

test("going first, the site rethrows up to its threshold", () => {
  assert.deepEqual(duel("last", "keep", 2, 1, 4), { yours: [4], ours: [2, 1], share: 1, cost: 0 });
  assert.deepEqual(duel("last", "keep", 3, 1).ours, [3]);
});

test("a rethrow stands even if it is worse, and costs what it gave up", () => {
  const ending = duel("last", "rethrow", 3, 4, 1);
  assert.deepEqual(ending, { yours: [4, 1], ours: [3], share: 0, cost: 1 - 1.5 / 4 });
});
