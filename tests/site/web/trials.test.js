import assert from "node:assert/strict";
import { test } from "node:test";

import { seeded } from "../../../generators/lastmover/site/web/model/random.js";
import { isValidRun, tallies } from "../../../generators/lastmover/site/web/model/trials.js";

test("each seed gives the stream that released links rely on", () => {
  const streams = [
    [0, [4216505632, 947923937]],
    [2026, [1455556970, 2325672212]],
    [4294967295, [2021412065, 2215341480]],
  ];
  for (const [seed, words] of streams) {
    const random = seeded(seed);
    assert.deepEqual([random() * 2 ** 32, random() * 2 ** 32], words);
  }
});

test("every game is played once, in batches of at most 10,000", () => {
  let played = 0;
  let before = 0;
  for (const { games, wins } of tallies(() => ++played % 2 === 0, 1_000_000)) {
    assert.deepEqual([games, wins], [played, Math.floor(played / 2)]);
    assert.ok(games > before && games - before <= 10_000);
    before = games;
  }
  assert.equal(played, 1_000_000);
});

test("a link's guess, trials and seed have limits", () => {
  const valid = (changes) => isValidRun({ guess: "50", trials: "0", seed: "7", ...changes });
  assert.ok(valid({}));
  assert.ok(valid({ guess: "100", trials: "1000000", seed: "4294967295" }));
  for (const trials of ["1", "1000001", "1e4"]) assert.ok(!valid({ trials }), trials);
  assert.ok(!valid({ guess: "101" }));
  assert.ok(!valid({ seed: "4294967296" }));
});
