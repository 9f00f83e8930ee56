import assert from "node:assert/strict";
import { test } from "node:test";

import { readRoom } from "../../../../generators/lastmover/games/heads_or_tails/web/model/rooms.js";
import {
  allChoose,
  join,
  othersChoose,
  reviewOf,
  toss,
  worthOf,
} from "../../../../generators/lastmover/games/heads_or_tails/web/model/round.js";
import { seeded } from "../../../../generators/lastmover/site/web/model/random.js";
import { scripted } from "../../../site/web/scripted.js";

const heads = () => scripted(0.9);

test("only the others who are still in choose", () => {
  const room = othersChoose(["H", "H", "out", "H"], 0.6, scripted(0.59, 0.6));
  assert.deepEqual(join(room, "T"), ["T", "H", "out", "T"]);
});

test("those who called wrong sit down", () => {
  const tossed = toss(["H", "H", "T"], heads());
  assert.deepEqual(tossed, { coin: "H", room: ["H", "H", "out"], outcome: "still in" });
  assert.equal(toss(["H", "T", "out"], heads()).outcome, "won");
  assert.equal(toss(["T", "H", "H"], heads()).outcome, "lost");
});

test("if everyone was wrong, nobody sits down", () => {
  const room = ["T", "T", "out"];
  assert.deepEqual(toss(room, heads()), { coin: "H", room, outcome: "replay" });
});

test("joining everyone else changes nothing, and standing alone wins half the time", () => {
  const wins = [1, 0.5, 0.375];
  assert.deepEqual(worthOf(["waiting", "H", "H"], "H", wins), { chosen: 0.375, other: 0.5 });
  assert.deepEqual(worthOf(["waiting", "H", "H"], "T", wins), { chosen: 0.5, other: 0.375 });
});

test("a call is set beside the other, with enough digits to tell them apart", () => {
  assert.match(reviewOf({ chosen: 0.5, other: 0.5 }), /^On either side, .* was 50\.0%/);
  assert.match(reviewOf({ chosen: 0.5, other: 0.375 }), /^You chose the better side/);
  assert.match(
    reviewOf({ chosen: 0.00987, other: 0.01003 }),
    /worse side: your chance of the prize was 0\.99%, against 1\.00%/,
  );
});

test("a room must be one that is stored, in whatever form it is asked for", () => {
  const data = { rooms: [0.5, 0.55].map((bias) => ({ bias, wins: [1, 0.5, 0.375] })) };
  for (const bias of ["0.55", "0.550", "55%", "11/20"]) {
    assert.deepEqual(readRoom({ players: "3.0", bias }, data), { players: 3, ...data.rooms[1] });
  }
  for (const players of ["", "1", "4"]) {
    assert.throws(() => readRoom({ players, bias: "0.5" }, data), /players must .* from 2 to 3/);
  }
  for (const bias of ["0.6", "0.500000000000000001"]) {
    assert.throws(() => readRoom({ players: "3", bias }, data), /one of 50%, 55%/);
  }
});

test("in the dark, every place in the room wins about as often", () => {
  const wins = Array(45).fill(0);
  for (let seed = 0; seed < 45 * 400; seed++) {
    const random = seeded(seed);
    let room = Array(45).fill("waiting");
    while (room.filter((pose) => pose !== "out").length > 1)
      room = toss(allChoose(room, 0.5, random), random).room;
    wins[room.findIndex((pose) => pose !== "out")]++;
  }
  assert.ok(Math.min(...wins) > 330 && Math.max(...wins) < 470, `${wins}`);
});
