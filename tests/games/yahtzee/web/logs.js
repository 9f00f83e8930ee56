// Games and refusals, for the tests of the model.

import assert from "node:assert/strict";

import { Log } from "../../../../generators/lastmover/games/yahtzee/web/model/log.js";
import { Refusal } from "../../../../generators/lastmover/site/web/model/typed.js";

export const NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Flo"];

/** A game with as many players as its opening seats. */
export const logOf = (...entries) =>
  new Log(entries, NAMES.slice(0, entries[0].split(" ")[1].length));

export const refused = (act, cause) =>
  assert.throws(act, (error) => error instanceof Refusal && cause.test(error.message));
