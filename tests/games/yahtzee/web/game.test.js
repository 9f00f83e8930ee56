import assert from "node:assert/strict";
import { test } from "node:test";

import * as steps from "../../../../generators/lastmover/games/yahtzee/web/model/game.js";
import {
  readTotal,
  readUpperTotal,
} from "../../../../generators/lastmover/games/yahtzee/web/model/joining.js";
import { readNames } from "../../../../generators/lastmover/games/yahtzee/web/model/names.js";
import { totalOf } from "../../../../generators/lastmover/games/yahtzee/web/model/sheet.js";
import { logOf, refused } from "./logs.js";

const totals = (...entries) => logOf(...entries).game.sheets.map(totalOf);
const mover = (...entries) => steps.moverIn(logOf(...entries).game);
const FIFTY = ["players 0", "dice 44444", "score yahtzee"];

test("a joker goes in its own upper box, then below, and only then crosses out above", () => {
  refused(() => totals(...FIFTY, "dice 22222", "score chance"), /100 extra.*must go in twos/);
  const twos = [...FIFTY, "dice 22222", "score twos"];
  assert.deepEqual(totals(...twos), [160]);
  refused(() => totals(...twos, "dice 22222", "score ones"), /goes in any lower box/);
  assert.deepEqual(totals(...twos, "dice 22222", "score large_straight"), [300]);
  assert.deepEqual(totals("players 0 1000000000000/40/55/50", "dice 22222", "score ones"), [195]);
});

test("with a zero in the Yahtzee box a joker still fits, and earns nothing extra", () => {
  const zero = ["players 0", "write 0 yahtzee 0", "write 0 twos 4"];
  assert.deepEqual(totals(...zero, "dice 22222", "score full_house"), [29]);
});

test("a written score that only five of a kind can make is a joker", () => {
  assert.deepEqual(totals(...FIFTY, "write 0 sixes 30"), [180]);
  refused(() => totals(...FIFTY, "write 0 chance 30"), /must go in sixes/);
});

test("the upper bonus comes at 63, and goes if a correction takes the total below", () => {
  const upper = [
    "players 0",
    "write 0 sixes 24",
    "write 0 fives 20",
    "write 0 fours 16",
    "write 0 threes 3",
  ];
  assert.deepEqual(totals(...upper), [98]);
  assert.deepEqual(totals(...upper, "correct 0 sixes 18"), [57]);
});

test("turns go round in the order of play, which can be changed", () => {
  assert.deepEqual([mover("players 01"), mover("players 10"), mover("players 201")], [0, 1, 2]);
  assert.equal(mover("players 201", "write 2 ones 1"), 0);
  assert.equal(mover("players 012", "write 0 ones 1", "order 021"), 2);
});

test("a score on another card leaves the mover their turn and dice, and is not asked for again", () => {
  const log = logOf("players 012", "dice 66123", "keep 11000", "dice 6", "write 1 fours 12");
  assert.deepEqual([steps.moverIn(log.game), log.game.dice], [0, [6, 6, 6, 0, 0]]);
  for (const text of ["dice 12", "score sixes"]) log.add(text);
  assert.deepEqual([log.game.sheets.map(totalOf), steps.moverIn(log.game)], [[18, 12, 0], 2]);
});

test("whoever has missed a turn is next, once the turn in hand is over", () => {
  const missed = ["players 012", "write 0 ones 1", "write 1 ones 2", "dice 1", "clear 0 ones"];
  assert.deepEqual([mover(...missed), mover(...missed, "write 2 ones 3")], [2, 0]);
  assert.equal(mover(...missed, "turn 0"), 0);
});

test("a tie splits the win", () => {
  assert.deepEqual(steps.sharesOf([200, 250, 250, 90]), [0, 0.5, 0.5, 0]);
});

test("an impossible entry is refused with its cause, and changes nothing", () => {
  const log = logOf("players 01", "write 0 ones 2", "write 1 ones 3", "dice 12345");
  const { game } = log;
  for (const [entry, cause] of [
    ["dice 6", /All five dice are in/],
    ["score ones", /Ann's box for ones is already filled/],
    ["keep 11111", /All five dice are kept/],
    ["write 0 twos 5", /No dice can score 5 in twos/],
    ["write 2 twos 4", /A card is missing/],
    ["order 00", /A card is missing/],
    ["correct 1 twos 4", /No score has been entered in Ben's twos/],
  ]) {
    refused(() => log.add(entry), cause);
  }
  assert.deepEqual([log.game, log.entries.length], [game, 4]);
  refused(() => totals("players 0", "dice 12345", "rethrows 0", "keep 10000"), /third throw/);
});

test("a game that cannot be joined says why", () => {
  for (const [opening, cause] of [
    ["players 0 1111101111111/20/0/0", /upper boxes cannot add up to 20\. The nearest .* is 18/],
    ["players 0 1111111111101/0/50/0", /Does the Yahtzee box hold 50\?/],
    ["players 01 1111111111111/0/0/0 1111111101111/0/20/0", /Ben's filled lower boxes/],
  ]) {
    refused(() => totals(opening), cause);
  }
});

test("names are tidied, and must be there, short and different", () => {
  const typed = [" Ann\u00a0 Marie\n", "Zoe\u0308", "\u202eBen", "<b>=1</b>"];
  assert.deepEqual(readNames(typed), ["Ann Marie", "Zoë", "Ben", "<b>=1</b>"]);
  for (const [names, cause] of [
    [[], /at least one/],
    [["Ann", "\u200b"], /missing/],
    [["Ann", " ANN"], /Two players are called ANN/],
    [["x".repeat(21)], /20 letters/],
    [[..."abcdefg"], /At most 6/],
  ]) {
    refused(() => readNames(names), cause);
  }
});

test("a total can be typed whole or as its parts", () => {
  for (const typed of ["23", " 23 ", "3+8+12", "3 + 8 + 12+", "3 8 12", "3, 8,12", "２３"]) {
    assert.equal(readTotal(typed, "It"), 23, typed);
  }
  assert.deepEqual([readTotal("", "It"), readTotal("1,200", "It")], [0, 1200]);
  for (const typed of ["3-1", "2.5", "3*4", "-3", "30,100", "x"]) {
    refused(() => readTotal(typed, "It"), /^It /);
  }
});

test("a total that can be more than zero is asked for", () => {
  for (const read of [readTotal, readUpperTotal]) {
    for (const typed of ["", " ", "+"]) refused(() => read(typed, "It", true), /It is missing/);
    assert.equal(read("0", "It", true), 0);
  }
});

test("an upper total that may include the bonus is questioned", () => {
  for (const typed of ["99", "64+35"]) refused(() => readUpperTotal(typed, "It"), /Give 64,/);
  assert.equal(readUpperTotal("97", "It"), 97);
  assert.equal(readUpperTotal("4+10+15+20+20+30", "It"), 99);
});

test("every tap can be undone, back to the opening, and a hint is no tap", () => {
  const taps = ["players 0", "target 200", "dice 1", "dice 2344", "hold 00011", "keep 00011"];
  taps.push("rethrows 0", "dice 444", "score yahtzee", "write 0 ones 0", "clear 0 yahtzee");
  const log = logOf(...taps.flatMap((text) => (text === "dice 444" ? [text, "hint"] : text)));
  while (taps.pop() && taps.length) {
    log.undo();
    assert.deepEqual(
      log.entries.filter((text) => text !== "hint"),
      taps,
    );
    assert.deepEqual(log.game, logOf(...log.entries).game);
  }
  log.undo();
  assert.deepEqual(log.entries, ["players 0"]);
});
