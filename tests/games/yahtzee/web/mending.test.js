import assert from "node:assert/strict";
import { test } from "node:test";

import { isOver, moverIn } from "../../../../generators/lastmover/games/yahtzee/web/model/game.js";
import { doubtIn } from "../../../../generators/lastmover/games/yahtzee/web/model/mending.js";
import { totalOf } from "../../../../generators/lastmover/games/yahtzee/web/model/sheet.js";
import { randomBelow, seeded } from "../../../../generators/lastmover/site/web/model/random.js";
import { logOf, refused } from "./logs.js";
import { BOXES, halves, scored, total } from "./paper.js";

/** A lone player's total, or the box that is asked about first. */
function outcome(...entries) {
  const { game } = logOf(...entries);
  const doubt = doubtIn(game);
  return doubt ? (BOXES[doubt.box] ?? "ticks") : totalOf(game.sheets[0]);
}

/** By player: each filled box, and what it holds. */
const cardsIn = ({ sheets }) =>
  sheets.map(({ boxes }) =>
    Object.fromEntries(
      boxes.flatMap((held, at) => (held ? [[BOXES[at], held.points ?? "tick"]] : [])),
    ),
  );
const FIFTY = ["players 0", "write 0 yahtzee 50"];

test("a corrected score gains or loses its 100", () => {
  assert.equal(outcome(...FIFTY, "write 0 fours 20", "correct 0 fours 16"), 66);
  assert.equal(outcome(...FIFTY, "write 0 fours 16", "correct 0 fours 20"), 170);
  assert.equal(
    outcome("players 0", "write 0 fours 16", "write 0 yahtzee 50", "correct 0 fours 20"),
    70,
  );
});

test("every 100 goes with the 50, and comes back with it", () => {
  const zero = [...FIFTY, "write 0 fours 20", "correct 0 yahtzee 0"];
  assert.deepEqual([outcome(...zero), outcome(...zero, "correct 0 yahtzee 50")], [20, 170]);
  assert.equal(outcome("players 0 1110111111101/20/150/50", "correct 0 yahtzee 0"), 20);
});

test("a score is asked about when a joker could have made it, and would have earned 100", () => {
  const straight = [...FIFTY, "write 0 twos 4", "write 0 large_straight 40"];
  assert.equal(outcome(...straight), "large_straight");
  assert.equal(outcome(...straight, "joker 0 large_straight yes"), 194);
  assert.equal(outcome(...straight, "joker 0 large_straight no"), 94);
  assert.equal(outcome(...FIFTY, "write 0 large_straight 40", "write 0 twos 4"), 94);
  assert.equal(outcome(...FIFTY, "write 0 twos 4", "write 0 chance 15"), 69);
  assert.equal(outcome(...FIFTY, "write 0 twos 4", "dice 12345", "score large_straight"), 94);
  const zero = ["players 0", "write 0 yahtzee 0", "write 0 twos 4", "write 0 large_straight 40"];
  assert.equal(outcome(...zero), 44);
  assert.equal(outcome(...zero, "correct 0 yahtzee 50"), "large_straight");
});

test("ticks are asked about once their jokers matter", () => {
  const joined = "players 0 1110111111101/20/0/0";
  assert.deepEqual([outcome(joined), outcome(joined, "correct 0 yahtzee 50")], [20, "ticks"]);
  assert.equal(outcome(joined, "correct 0 yahtzee 50", "jokers 0 1"), 170);
});

test("a moved score keeps its turn, and changes no other box", () => {
  const played = ["players 01", "write 0 threes 12", "write 1 sixes 18", "write 0 yahtzee 50"];
  const after = (...mends) => cardsIn(logOf(...played, ...mends).game);
  assert.deepEqual(after("move 0 threes 0 fours same"), [
    { fours: 12, yahtzee: 50 },
    { sixes: 18 },
  ]);
  assert.deepEqual(after("move 0 threes 1 threes same"), [
    { yahtzee: 50 },
    { threes: 12, sixes: 18 },
  ]);
  // Five fours from before the Yahtzee earn nothing extra, wherever they are moved.
  assert.equal(totalOf(logOf(...played, "move 0 threes 0 fours 20").game.sheets[0]), 70);
  refused(() => after("move 0 threes 0 fives same"), /No dice can score 12 in fives/);
  refused(() => after("move 0 threes 1 sixes same"), /No dice can score 18 in threes/);
});

test("two scores on each other's cards change places", () => {
  const log = logOf(
    "players 01",
    "write 0 sixes 12",
    "write 1 sixes 24",
    "move 0 sixes 1 sixes same",
  );
  assert.deepEqual(cardsIn(log.game), [{ sixes: 24 }, { sixes: 12 }]);
});

test("moved dice are scored afresh, and a joker goes only where it may", () => {
  assert.equal(
    outcome("players 0", "dice 33344", "score threes", "move 0 threes 0 full_house same"),
    25,
  );
  const joker = [...FIFTY, "dice 44444", "score fours"];
  refused(() => outcome(...joker, "move 0 fours 0 chance same"), /must go in fours/);
  const below = [...joker, "dice 44444", "score chance", "move 0 chance 0 large_straight same"];
  assert.equal(outcome(...below), 310);
});

test("a box that is rubbed out and written again keeps its turn, and every 100 that hung on it", () => {
  const played = [...FIFTY, "write 0 fours 12", "write 0 large_straight 40 joker"];
  assert.equal(outcome(...played, "clear 0 fours"), 190);
  assert.equal(outcome(...played, "clear 0 fours", "clear 0 yahtzee"), 40);
  const again = ["write 0 fours 12", "write 0 yahtzee 50"];
  assert.equal(outcome(...played, "clear 0 fours", "clear 0 yahtzee", ...again), 202);
  const later = ["clear 0 ones", "write 0 twos 4", "write 0 ones 5"];
  assert.equal(outcome("players 0", "write 0 ones 1", "write 0 yahtzee 50", ...later), 159);
});

test("five of a kind that is no longer a joker loses its straight with its 100", () => {
  const played = ["players 0", "write 0 ones 3", "dice 66666", "score yahtzee", "dice 11111"];
  assert.equal(outcome(...played, "score large_straight"), 193);
  assert.equal(outcome(...played, "score large_straight", "move 0 yahtzee 0 sixes same"), 33);
});

test("a die is changed in every throw through which it was kept, and in no other", () => {
  const turn = ["players 0", "dice 66123", "keep 11000", "dice 634", "keep 11100", "dice 12"];
  const diceAfter = (...entries) => {
    const { game } = logOf(...turn, ...entries);
    const throws = game.sheets[0].boxes[5]?.throws ?? [...game.throws, game];
    return `${throws.map(({ dice }) => dice.join(""))} ${totalOf(game.sheets[0])}`;
  };
  assert.equal(diceAfter("score sixes", "die 0 sixes 0 0 5"), "56123,56634,56612 12");
  assert.equal(diceAfter("score sixes", "die 0 sixes 2 2 5"), "66123,66534,66512 12");
  assert.equal(diceAfter("score sixes", "die 0 sixes 0 2 6"), "66623,66634,66612 18");
  assert.equal(diceAfter("die now 1 1 2"), "62123,62634,62612 0");
  assert.equal(diceAfter("score sixes", "correct 0 sixes 24"), "66123,66634 24");
});

test("the ticks of a joined card can be mended without touching a later score", () => {
  const joined = ["players 0 0111111111111/3/0/0", "write 0 sixes 18"];
  const log = logOf(...joined, "ticks 0 1011111111111/8/0/0");
  assert.deepEqual(
    [cardsIn(log.game), totalOf(log.game.sheets[0])],
    [[{ twos: "tick", sixes: 18 }], 26],
  );
  refused(() => log.add("ticks 0 1111101111111/6/0/0"), /filled sixes later/);
  refused(() => log.add("move 0 sixes 0 twos 4"), /before the game was joined/);
});

/** A game that is kept both on the pad and on paper. A step that cannot be taken gives no entries. */
class Evening {
  /** The paper cards after each step, and how many entries the log had then. */
  history = [];
  answers = [];
  time = 0;
  /** The turns that have been rubbed out since a new one was last written. */
  gaps = [];

  constructor(seed) {
    const random = seeded(seed);
    this.below = (limit) => randomBelow(limit, random);
    this.cards = Array.from({ length: 1 + (seed % 6) }, () => []);
    const earlier = this.below(2) * this.below(12 * this.cards.length);
    while (this.cards.flat().length < earlier) {
      const turns = this.cards[this.mover];
      const turn = { ...this.anyTurn(turns), time: this.time++, joined: true };
      this.take(this.cards.with(this.mover, [...turns, turn]));
    }
    const order = [...this.cards.keys()].join("");
    this.log = logOf(["players", order, ...this.cards.map(summary)].join(" "));
    this.history.push([this.cards, 1, []]);
  }

  get mover() {
    const counts = this.cards.map(({ length }) => length);
    return counts.indexOf(Math.min(...counts));
  }

  anyDice() {
    const dice = Array.from({ length: 5 }, () => 1 + this.below(6));
    return dice.fill(dice[0], 0, [0, 0, 3, 5, 5][this.below(5)]);
  }

  anyTurn(turns) {
    const open = BOXES.filter((box) => turns.every((turn) => turn.box !== box));
    const early = open.includes("yahtzee") && !this.below(4);
    return { box: early ? "yahtzee" : open[this.below(open.length)], dice: this.anyDice() };
  }

  /** Take some paper cards if they are legal, and every turn but those `changed` scores as it did. */
  take(cards, ...changed) {
    const sorted = cards.map((turns) => turns.toSorted((a, b) => a.time - b.time));
    const [before, after] = [this.cards, sorted].map((all) => all.map(scored));
    if (after.includes(null)) return false;
    const stays = ({ time, points, joker }) =>
      changed.includes(time) ||
      before
        .flat()
        .every((old) => old.time !== time || (old.points === points && old.joker === joker));
    if (!after.flat().every(stays)) return false;
    this.cards = sorted;
    return true;
  }

  pointsAt(time) {
    return this.cards.flatMap(scored).find((turn) => turn.time === time).points;
  }

  play() {
    const outOfTurn = !this.below(8);
    const { mover } = this;
    const player = outOfTurn ? this.below(this.cards.length) : mover;
    const turn = { ...this.anyTurn(this.cards[player]), shown: !outOfTurn && this.below(2) };
    const gap = this.gaps.find((each) => each.player === player && each.box === turn.box);
    const time = (turn.time = gap?.time ?? this.time++);
    if (!turn.box || !this.take(this.cards.with(player, [...this.cards[player], turn]))) return [];
    this.gaps = gap ? this.gaps.filter((each) => each !== gap) : [];
    if (turn.shown) return [`dice ${turn.dice.join("")}`, `score ${turn.box}`];
    return [`write ${player} ${turn.box} ${this.pointsAt(time)}`];
  }

  /** Any turn since the game was joined, with its player and the cards without it. */
  pick() {
    const player = this.below(this.cards.length);
    const turns = this.cards[player].filter(({ joined }) => !joined);
    const turn = turns[this.below(turns.length || 1)];
    const rest = this.cards.map((all) => all.filter((each) => each !== turn));
    return turn ? { player, turn, rest, cell: `${player} ${turn.box}` } : {};
  }

  put(cards, player, turn) {
    return this.take(cards.with(player, [...cards[player], turn]), turn.time);
  }

  correct() {
    const { player, turn, rest, cell } = this.pick();
    if (!turn || turn.shown || !this.put(rest, player, { ...turn, dice: this.anyDice() }))
      return [];
    return [`correct ${cell} ${this.pointsAt(turn.time)}`];
  }

  changeADie() {
    const { player, turn, rest, cell } = this.pick();
    const [place, face] = [this.below(5), 1 + this.below(6)];
    const done =
      turn?.shown && this.put(rest, player, { ...turn, dice: turn.dice.with(place, face) });
    return done ? [`die ${cell} 0 ${place} ${face}`] : [];
  }

  move() {
    const { turn, rest, cell } = this.pick();
    const to = this.below(this.cards.length);
    const { box } = this.anyTurn(this.cards[to]);
    if (!turn || !box || !this.put(rest, to, { ...turn, box })) return [];
    return [`move ${cell} ${to} ${box} ${turn.shown ? "same" : this.pointsAt(turn.time)}`];
  }

  rubOut() {
    const { player, turn, rest, cell } = this.pick();
    if (!turn || !this.take(rest)) return [];
    this.gaps = [{ player, ...turn }, ...this.gaps];
    return [`clear ${cell}`];
  }

  undo() {
    if (this.history.length > 1) this.history.pop();
    const [cards, length, gaps] = this.history.at(-1);
    [this.cards, this.gaps] = [cards, gaps];
    while (this.log.entries.length > length) this.log.undo();
    return [];
  }

  step() {
    const steps = [...Array(9).fill("play"), "correct", "changeADie", "move", "rubOut", "undo"];
    const entries = this[steps[this.below(steps.length)]]();
    if (!entries.length) return;
    for (const text of entries) this.log.add(text);
    for (let doubt; (doubt = doubtIn(this.log.game));) this.answer(doubt);
    this.history.push([this.cards, this.log.entries.length, this.gaps]);
  }

  answer({ player, box }) {
    const { joker } = scored(this.cards[player]).find((turn) => turn.box === BOXES[box]);
    this.log.add(`joker ${player} ${BOXES[box]} ${joker ? "yes" : "no"}`);
    this.answers.push(joker);
  }
}

function summary(turns) {
  const open = BOXES.map((box) => Number(turns.every((turn) => turn.box !== box))).join("");
  const yahtzee = scored(turns).find(({ box }) => box === "yahtzee")?.points ?? 0;
  return [open, ...halves(scored(turns)), yahtzee].join("/");
}

function onPaper(turns) {
  const held = ({ box, joined, points }) => [box, joined && box !== "yahtzee" ? "tick" : points];
  return Object.fromEntries(scored(turns).map(held));
}

test("after any slips, mends and undos, the cards are those on paper, added up afresh", () => {
  const [answers, afterTheEnd] = [new Set(), new Set()];
  for (let seed = 0; seed < 30; seed++) {
    const evening = new Evening(seed);
    for (let step = 0; step < 200; step++) {
      const wasOver = isOver(evening.log.game);
      evening.step();
      const { game, entries, latest } = evening.log;
      assert.deepEqual(
        [cardsIn(game), game.sheets.map(totalOf), moverIn(game)],
        [evening.cards.map(onPaper), evening.cards.map(total), evening.mover],
        entries.join("\n"),
      );
      if (wasOver) afterTheEnd.add(latest);
    }
    for (const answer of evening.answers) answers.add(answer);
  }
  assert.equal(answers.size, 2);
  assert.ok(["correct", "die", "clear"].every((mend) => afterTheEnd.has(mend)));
});
