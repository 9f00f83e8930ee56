import assert from "node:assert/strict";
import { test } from "node:test";

import {
  calculate,
  fault,
} from "../../../../generators/lastmover/games/penney/web/model/calculator.js";

test("sequences may have spaces, commas and small letters", () => {
  const { win } = calculate({ yours: "h h h", theirs: "H,T,H", heads: "60%" });
  assert.equal(`${win}`, "15/31");
});

test("the working is the four overlaps, in the order that the reason takes them", () => {
  const { working, reason } = calculate({ yours: "THH", theirs: "HHH", heads: "1/2" });
  const lines = working.map(
    ({ ending, start, fits, score }) => `${ending} ${start} [${fits}] ${score}`,
  );
  assert.deepEqual(lines, [
    "HHH HHH [3,2,1] 14",
    "HHH THH [] 0",
    "THH THH [3] 8",
    "THH HHH [2,1] 6",
  ]);
  assert.match(reason, /is 14; the third minus the fourth is 2\./);
});

test("a race with a fault has no odds", () => {
  const faults = [
    [{ yours: "HXH" }, /each H or T/],
    [{ theirs: "" }, /from 1 to 100 flips/],
    [{ theirs: "H".repeat(101) }, /from 1 to 100 flips/],
    [{ heads: "2" }, /from 0 to 1/],
  ];
  for (const [changes, message] of faults) {
    const settings = { yours: "H", theirs: "T", heads: "1/2", ...changes };
    assert.match(fault(settings), message);
    assert.equal(calculate(settings), undefined);
  }
});
