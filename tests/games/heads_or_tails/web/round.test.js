import assert from "node:assert/strict";
import { test } from "node:test";

import { findCrowd } from "../../../../generators/lastmover/games/heads_or_tails/web/model/rooms.js";
import {
  join,
  othersChoose,
  toss,
  worthOf,
} from "../../../../generators/lastmover/games/heads_or_tails/web/model/round.js";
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
  assert.deepEqual(worthOf(["waiting", "H", "H"], "H", wins), { chosen: 0.375, best: 0.5 });
  assert.deepEqual(worthOf(["waiting", "H", "H"], "T", wins), { chosen: 0.5, best: 0.5 });
});

test("a room must be one that is stored", () => {
  const data = { rooms: [{ bias: 0.5, wins: [1, 0.5, 0.375] }] };
  assert.equal(findCrowd({ players: "3", bias: "0.5" }, data), data.rooms[0]);
  for (const players of ["", "1", "4"]) assert.ok(!findCrowd({ players, bias: "0.5" }, data));
  assert.ok(!findCrowd({ players: "3", bias: "0.6" }, data));
});
