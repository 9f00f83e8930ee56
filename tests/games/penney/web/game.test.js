import assert from "node:assert/strict";
import { test } from "node:test";

import {
  flipOnce,
  isOver,
  progress,
  START,
} from "../../../../generators/lastmover/games/penney/web/model/game.js";
import { scripted } from "../../../site/web/scripted.js";

const HH_AGAINST_TH = [
  { state: "", after_heads: "H", after_tails: "T" },
  { state: "H", after_heads: "HH", after_tails: "T" },
  { state: "T", after_heads: "TH", after_tails: "T" },
];

test("a race follows its states until a sequence appears", () => {
  const coin = scripted(0.1, 0.9, 0.9, 0.1);
  let position = START;
  while (!isOver(HH_AGAINST_TH, position)) position = flipOnce(HH_AGAINST_TH, position, coin);
  assert.deepEqual(position, { flips: "HTTH", state: "TH", move: "T>H" });
});

test("progress is the longest start of the sequence that ends the flips", () => {
  const found = ["", "T", "TH", "HHH", "HHT"].map((flips) => progress("HHT", flips));
  assert.deepEqual(found, [0, 0, 1, 2, 3]);
});
