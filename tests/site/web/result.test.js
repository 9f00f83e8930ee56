import assert from "node:assert/strict";
import { test } from "node:test";

import { csvLine } from "../../../generators/lastmover/site/web/model/csv.js";
import { MOST_ROWS, Result } from "../../../generators/lastmover/site/web/model/result.js";

/** The numbers below a limit, as one column that arrives 50 rows at a time. */
function range(limit) {
  let sent = 0;
  return new Result(["n"], async () => {
    if (sent === limit) return undefined;
    return Array.from({ length: Math.min(50, limit - sent) }, () => [`${sent++}`]);
  });
}

test("CSV tells NULL from the empty text, and quotes only what it must", () => {
  assert.equal(csvLine([null, "", "a b", 'a,"b"', "x\ny"]), ',"",a b,"a,""b""","x\ny"\n');
});

test("a page fetches no more than it needs to know whether another follows", async () => {
  const result = range(Infinity);
  assert.deepEqual((await result.page(50))[0], ["50"]);
  assert.deepEqual([result.rows.length, result.finished], [150, false]);
  assert.ok(result.hasPageAfter(50));
});

test("a full last page has none after it", async () => {
  const result = range(50);
  assert.equal((await result.page(0)).length, 50);
  assert.deepEqual([result.finished, result.hasPageAfter(0)], [true, false]);
});

test("a CSV file holds every row up to the limit, and says if there were more", async () => {
  assert.deepEqual(await range(2).csv(), { lines: ["n\n", "0\n", "1\n"], cutShort: false });
  const { lines, cutShort } = await range(Infinity).csv();
  assert.deepEqual([lines.length, cutShort], [MOST_ROWS + 1, true]);
});
