import assert from "node:assert/strict";
import { test } from "node:test";

import { Ratio } from "../../../generators/lastmover/site/web/model/fractions.js";
import { count, isWhole, percent } from "../../../generators/lastmover/site/web/model/numbers.js";

test("a whole number is digits alone, within its range", () => {
  for (const text of ["2", "007", "10"]) assert.ok(isWhole(text, 2, 10), text);
  for (const text of ["", "1", "11", "-3", "2.0", "1e1", " 3", "0x3"]) {
    assert.ok(!isWhole(text, 2, 10), text);
  }
});

test("numbers are written for a reader", () => {
  assert.deepEqual(
    [percent(7 / 12), percent(7 / 12, 0), count(1e6)],
    ["58.3%", "58%", "1,000,000"],
  );
});

test("a chance may be a fraction, a decimal or a percentage", () => {
  for (const text of ["3/5", "6 / 10", "0.6", ".60", "60%"]) {
    assert.equal(`${Ratio.chance(text)}`, "3/5", text);
  }
  for (const text of ["", ".", "%", "2", "1/0", "0/0", "101%", "-0.5", "half"]) {
    assert.equal(Ratio.chance(text), undefined, text);
  }
});

test("fractions stay exact and in lowest terms", () => {
  const third = new Ratio(1n, 3n);
  const sixth = new Ratio(-2n, -12n);
  const found = [third.plus(sixth), sixth.minus(third), third.over(sixth)];
  assert.deepEqual(found.map(String), ["1/2", "-1/6", "2"]);
});

test("a chance whose terms are too large for a double still has a value", () => {
  assert.equal(new Ratio(10n ** 400n + 1n, 4n * 10n ** 400n).toNumber(), 0.25);
});
