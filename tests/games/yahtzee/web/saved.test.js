import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { moverIn } from "../../../../generators/lastmover/games/yahtzee/web/model/game.js";
import { Log } from "../../../../generators/lastmover/games/yahtzee/web/model/log.js";
import { doubtIn } from "../../../../generators/lastmover/games/yahtzee/web/model/mending.js";
import { finished } from "../../../../generators/lastmover/games/yahtzee/web/model/outlook.js";
import * as history from "../../../../generators/lastmover/games/yahtzee/web/model/review/history.js";
import {
  backupText,
  gamesIn,
  merged,
} from "../../../../generators/lastmover/games/yahtzee/web/model/saved/backup.js";
import {
  logOf,
  namesInOrder,
  withLog,
} from "../../../../generators/lastmover/games/yahtzee/web/model/saved/record.js";
import {
  CSV_HEADING,
  csvRows,
} from "../../../../generators/lastmover/games/yahtzee/web/model/saved/scores_csv.js";
import { fromVersion1 } from "../../../../generators/lastmover/games/yahtzee/web/model/saved/version_1.js";
import { totalOf } from "../../../../generators/lastmover/games/yahtzee/web/model/sheet.js";
import { refused } from "./logs.js";
import { BOXES } from "./paper.js";

const backup = (games, others) => finished(backupText(games, others));
const read = (text) => finished(gamesIn(text));
const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const migrated = (...entries) => fromVersion1(JSON.stringify({ version: 1, entries }), "old", 5);

function record(entries, names = ["Ann", "Ben"], began = 0, id = "one") {
  return withLog({ id, began, changed: 1, way: "scores", chances: true }, new Log(entries, names));
}

/** A finished game in which each scores only in Chance. */
function wholeGame(chances, began) {
  const names = Object.keys(chances);
  const turns = BOXES.flatMap((box) =>
    names.map((name, player) => `write ${player} ${box} ${box === "chance" ? chances[name] : 0}`),
  );
  return record([`players ${[...names.keys()].join("")}`, ...turns], names, began);
}

test("games that were saved in version 1 open whole", () => {
  const games = JSON.parse(fixture("saved_games.json"));
  assert.equal(games.length, 8);
  for (const { about, saved, boxes, totals } of games) {
    const { game } = logOf(fromVersion1(saved, "old", 5));
    const held = game.sheets.map((sheet) =>
      sheet.boxes.map((filled) => (filled ? (filled.points ?? "tick") : "open")).join(" "),
    );
    assert.deepEqual(
      [held, game.sheets.map(totalOf), doubtIn(game)],
      [boxes, totals, undefined],
      about,
    );
  }
});

test("a game of version 1 keeps its seats, its turn in hand, and the cards that were edited", () => {
  const old = migrated(
    "second 0001000100110/51/95/0 1000000010010/63/131/0",
    ...["dice 2", "dice 3345", "hold 11011", "keep 11011", "rethrows 0", "dice 6"],
    ...["score large_straight", "write ones 2", "correct 1 ones 3", "target none"],
    ...["cards second 0001000100010/51/135/0 0000000010010/66/131/0", "dice 445", "drop 2"],
  );
  const { game } = logOf(old);
  assert.deepEqual(
    [old.totals, namesInOrder(old)],
    [
      [186, 232],
      ["Rival", "You"],
    ],
  );
  assert.deepEqual([game.dice, game.rethrows, moverIn(game)], [[4, 4, 0, 0, 0], 2, 0]);
  assert.equal(game.sheets[0].boxes[10].throws.length, 2);

  const passed = migrated(
    "first",
    "dice 12",
    "cards first 0111111111111/2/0/0 1111111111111/0/0/0",
  );
  const after = logOf(passed).game;
  assert.deepEqual([after.dice, moverIn(after)], [[1, 2, 0, 0, 0], 1]);
});

test("a game of version 1 against the page keeps its dice, and must be its seed's", () => {
  const entries = ["alone", "seed 73201", "rival 245", "target 245", "dice 66666", "score yahtzee"];
  const { game } = logOf(
    migrated(...entries, "dice 24225", "hint", "hold 10110", "keep 10110", "dice 22"),
  );
  assert.deepEqual([game.dice, game.rethrows, game.target], [[2, 2, 2, 2, 2], 1, 245]);
  refused(() => migrated(...entries, "dice 66666"), /damaged/);
});

test("a damaged game of version 1 is refused", () => {
  const whole = JSON.stringify({ version: 1, entries: ["first", "dice 12345", "score chance"] });
  const cut = [...whole].map((_, length) => whole.slice(0, length));
  for (const text of [...cut, "null", '{"version":1,"entries":[1]}', whole.replace("5", "7")]) {
    refused(() => fromVersion1(text, "old", 5), /damaged/);
  }
});

test("a backup of version 2, with every kind of entry, opens whole", () => {
  const { games, faults } = read(fixture("backup_version_2.json"));
  assert.deepEqual([games.map(({ totals }) => totals), faults], [[[195, 22, 12], [50]], []]);
  assert.deepEqual(read(backup(games, [])).games, games);
});

const TWO_GAMES = backup([record(["players 01"]), record(["players 01", "write 0 sixes 18"])], []);

test("a backup that is cut, newer or something else is refused with its cause", () => {
  for (let length = 0; length < TWO_GAMES.length - 1; length++) {
    refused(() => read(TWO_GAMES.slice(0, length)), /cut short|not a backup/);
  }
  refused(() => read(TWO_GAMES.replace('"version":2', '"version":3')), /newer version/);
  for (const text of ["game,date\n", "null"]) refused(() => read(text), /not a backup/);
});

test("a game in a backup that is altered or newer is named, and the other is rescued", () => {
  for (const [old, altered, cause] of [
    ["sixes 18", "sixes 19", /^Game 2 .* damaged.$/],
    ["sixes 18", "sixes 24", /^Game 2 .* do not add up.$/],
    ['"Ben"', '"ann"', /^Game 1 .* damaged.$/],
    ['"one"', '"../one"', /^Game 1 .* damaged.$/],
    [/\{"version":2.*?\}/, "null", /^Game 1 .* damaged.$/],
    ['{"version":2', '{"version":3', /^Game 1 .* newer version/],
  ]) {
    const { games, faults } = read(TWO_GAMES.replace(old, altered));
    assert.deepEqual([games.length, faults.length], [1, 1]);
    assert.match(faults[0], cause);
  }
});

test("a game from elsewhere never replaces one that it does not carry on", () => {
  const start = ["players 01", "write 0 ones 1"];
  const [short, long, other] = [[], ["write 1 ones 2"], ["write 1 twos 2"]].map((more) =>
    record([...start, ...more]),
  );
  const shelf = new Map();
  function add(game) {
    const news = merged(game, (id) => shelf.get(id));
    if (news) shelf.set(news.id, news);
    return Boolean(news);
  }
  assert.deepEqual([short, long, short, long, other, other].map(add), [
    true,
    true,
    false,
    false,
    true,
    false,
  ]);
  assert.deepEqual(
    [...shelf.values()].map(({ entries }) => entries),
    [long.entries, other.entries],
  );
  const undoneSince = { ...short, changed: 2 };
  for (const here of ["unreadable", undoneSince]) {
    assert.notEqual(merged(long, (id) => (id === "one" ? here : undefined)).id, "one");
  }
});

test("a row of the CSV adds up, and a name stays text", () => {
  const names = ['=HYPERLINK("x")', "007", "Zoë, Jr", "＠home"];
  const joined = "1111111111111/0/0/0";
  const opening = `players 3012 0000001111111/63/0/0 ${joined} ${joined} ${joined}`;
  const game = record(
    [opening, "write 0 yahtzee 50", "write 0 chance 30"],
    names,
    new Date(2027, 0, 2).getTime(),
  );
  assert.deepEqual(
    [CSV_HEADING, ...csvRows(game, logOf(game).game, 7)],
    [
      `\ufeffgame,date,dice,finished,seat,player,${BOXES},ticked_boxes,upper_bonus,yahtzee_bonus,total,won\n`,
      "7,2027-01-02,real,no,1,'＠home,,,,,,,,,,,,,,0,0,0,0,\n",
      `7,2027-01-02,real,no,2,"'=HYPERLINK(""x"")",,,,,,,,,,,,50,30,63,35,100,278,\n`,
      "7,2027-01-02,real,no,3,'007,,,,,,,,,,,,,,0,0,0,0,\n",
      '7,2027-01-02,real,no,4,"Zoë, Jr",,,,,,,,,,,,,,0,0,0,0,\n',
    ],
  );
});

test("the history knows a person by name, splits a tie, and counts no unfinished game", () => {
  const day = (date) => new Date(2027, 0, date, 23).getTime();
  const games = [
    wholeGame({ Ben: 20, ann: 20 }, day(4)),
    wholeGame({ Ann: 25, Ben: 10, Cat: 12 }, day(3)),
    wholeGame({ ANN: 9 }, day(1)),
    record(["players 01"], ["Ann", "Dev"]),
  ];
  const people = history.peopleIn(games, () => undefined);
  const lines = people.map(({ name, cards }) => {
    const { wins, contests, mean, best } = history.formOf(cards);
    return [name, wins, contests, mean, best];
  });
  assert.deepEqual(lines, [
    ["ann", 1.5, 2, 18, 25],
    ["Ben", 0.5, 2, 15, 20],
    ["Cat", 0, 1, 12, 12],
  ]);
  const weeks = history
    .byWeek(people[0].cards)
    .map(({ monday, cards }) => [monday.getDate(), cards.length]);
  assert.deepEqual(weeks, [
    [4, 1],
    [28, 2],
  ]);
});

test("luck and skill are for a game of whole turns, and need enough of them", () => {
  const account = (turns, luck, choices) => ({ whole: { turns, luck, choices } });
  assert.equal(history.ratesOf([account(6, 12, -3)]), undefined);
  assert.deepEqual(history.ratesOf([account(13, 30, -9), account(13, -10, -1), account(0, 0, 0)]), {
    luck: 10,
    choices: -5,
  });
  const kinds = ["box", "early", "late", "late", "early"].map((kind) => ({ kind }));
  assert.deepEqual(history.commonestKind(kinds), { kind: "early", count: 2 });
});
