import assert from "node:assert/strict";
import { test } from "node:test";

import * as challenge from "../../../../generators/lastmover/games/yahtzee/web/model/challenge.js";
import {
  checkPlayed,
  roll,
} from "../../../../generators/lastmover/games/yahtzee/web/model/playing.js";
import { Refusal } from "../../../../generators/lastmover/site/web/model/typed.js";
import { logOf } from "./logs.js";

const LINK = "1-second-2026-245-230-hzh";

test("a link of version 1 gives the same seat, scores and dice for good", () => {
  const read = challenge.readLink(LINK);
  assert.deepEqual(read, { seat: "second", seed: 2026, scores: [245, 230] });
  assert.equal(challenge.linkText(read), LINK);
  const log = logOf(...challenge.accepting(read));
  for (const box of ["ones", "twos", "threes"]) {
    roll(log);
    roll(log);
    log.add(`score ${box}`);
  }
  assert.equal(
    log.entries.filter((text) => text.startsWith("dice")).join(),
    "dice 12222,dice 62223,dice 34234,dice 51661,dice 12452,dice 44624",
  );
});

test("punctuation after a link is ignored, and any other damage is noticed", () => {
  for (const text of [`${LINK}.`, `${LINK}),`, LINK.toUpperCase()]) {
    assert.equal(challenge.readLink(text).seed, 2026);
  }
  for (let at = 0; at < LINK.length; at++) {
    const [before, after] = [LINK.slice(0, at), LINK.slice(at + 1)];
    for (const text of [before, before + after, `${before}7${after}`]) {
      assert.throws(() => challenge.readLink(text), Refusal, text);
    }
  }
  assert.throws(() => challenge.readLink("2-anything"), /newer version/);
});

test("what is kept changes no later throw, nor which faces come next", () => {
  const [one, other] = ["10000", "00011"].map((held) => {
    const log = logOf("players 0", "seed 9");
    roll(log);
    log.add(`hold ${held}`);
    roll(log);
    log.add("score chance");
    roll(log);
    return log.entries.filter((text) => text.startsWith("dice"));
  });
  assert.deepEqual([one[0], one[1].slice(0, -1), one[2]], other);
});

test("the dice are fair, and no throw repeats another", () => {
  const [counts, seen] = [Array(6).fill(0), new Set()];
  for (let seed = 0; seed < 400; seed++) {
    const log = logOf("players 01", `seed ${seed}`);
    for (const box of ["ones", "ones", "twos", "twos"]) {
      for (let throws = 0; throws < 3; throws++) roll(log);
      log.add(`score ${box}`);
    }
    const throws = log.entries.filter((text) => text.startsWith("dice"));
    for (const face of throws.join("").match(/\d/g)) counts[face - 1]++;
    if (new Set(throws).size < throws.length) seen.add(seed);
  }
  assert.ok(counts.every((count) => Math.abs(count - 4000) < 4 * Math.sqrt(4000)));
  assert.ok(seen.size < 12);
});

test("a saved game whose dice are not its seed's is damaged", () => {
  const log = logOf("players 01", "seed 9");
  roll(log);
  checkPlayed(log);
  for (const entries of [["players 01"], ["players 01", "seed 8", log.entries[2]]]) {
    assert.throws(() => checkPlayed(logOf(...entries)), /damaged/);
  }
});
