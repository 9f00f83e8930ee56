import assert from "node:assert/strict";
import { test } from "node:test";

import { fault, judge } from "../../../../generators/lastmover/games/penney/web/model/tally.js";

const DATA = { races: [{ sequence: "THH", opponent: "HHT", win: 0.75, win_exact: "3/4" }] };
const TALLY = { first: "HHT", second: "THH", firstWins: "2", secondWins: "0" };

test("a tally is judged from the second player's side", () => {
  const { wins, games, surprise } = judge(TALLY, DATA);
  assert.deepEqual([wins, games, surprise.tail.toFixed(6)], [0, 2, "0.062500"]);
});

test("an unfinished tally has no fault, and no judgement", () => {
  for (const firstWins of ["", "0"]) {
    assert.equal(fault({ ...TALLY, firstWins }, DATA), "");
    assert.equal(judge({ ...TALLY, firstWins }, DATA), undefined);
  }
});

test("an impossible tally is refused with its cause", () => {
  assert.match(fault({ ...TALLY, second: "HHT" }, DATA), /different sequences/);
  for (const firstWins of ["-3", "1.5", "50001"]) {
    assert.match(fault({ ...TALLY, firstWins }, DATA), /whole numbers/);
  }
});
