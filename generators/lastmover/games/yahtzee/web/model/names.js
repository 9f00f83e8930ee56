// The players' names. They are only ever text.

import { Refusal } from "#model/typed.js";
import { MOST_PLAYERS } from "./game.js";

const LONGEST_NAME = 20;
/** The second player of a game whose dice the page throws. */
export const COMPUTER = "Computer";

/** These would break a line, or turn the words after a name back to front. */
const UNSEEN = /[\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** @param {string} typed A name, without stray spaces or marks that cannot be seen. */
export const tidyName = (typed) =>
  typed.normalize().replace(/\s/g, " ").replace(UNSEEN, "").replace(/ +/g, " ").trim();

/** @param {string} name What all its spellings share: "ANN" and "ann" are one person. */
export const personOf = (name) => name.normalize("NFKC").toLowerCase().replaceAll("’", "'");

/**
 * The names of one game. A `Refusal` is thrown if they will not do.
 * @param {string[]} typed By player.
 */
export function readNames(typed) {
  const names = typed.map(tidyName);
  if (!names.length) throw new Refusal("Give at least one name.");
  if (names.length > MOST_PLAYERS) throw new Refusal(`At most ${MOST_PLAYERS} can play.`);
  for (const [player, name] of names.entries()) {
    if (!name) throw new Refusal("A name is missing.");
    if ([...name].length > LONGEST_NAME) {
      throw new Refusal(`A name can have ${LONGEST_NAME} letters at most.`);
    }
    if (names.slice(0, player).some((other) => personOf(other) === personOf(name))) {
      throw new Refusal(`Two players are called ${name}. Add a letter to tell them apart.`);
    }
  }
  return names;
}
