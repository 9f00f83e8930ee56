// Reading sequences of flips as a person types them. The forms are those that the command takes.

import { Ambiguity, plain, Refusal } from "#model/typed.js";

const QUOTES = /['"‘’“”]/g;
const VERSUS = /(?:^| )(?:vs?\.?|versus|against|or|before|beats)(?= |$)/;
const GAP = /([ ,;[\](){}-]+)/;

/**
 * Flips as capital letters, such as "HHT", from a form such as hht, H-H-T or heads heads tails.
 * Otherwise a `Refusal` is thrown.
 * @param {string} text What was typed.
 * @param {string} name What a refusal calls it, at the start of a sentence.
 */
export function readSequence(text, name = "The sequence") {
  const sequences = readSequences(text, name);
  if (sequences.length > 1) {
    throw new Ambiguity(
      `${name} reads as ${sequences.length} sequences. Give just one, or leave no gap to join them.`,
    );
  }
  return sequences[0];
}

/**
 * One sequence or several, from a form such as HHT,THH or HHT vs THH; or else a `Refusal`.
 * @param {string} text What was typed.
 * @param {string} name What a refusal calls it, at the start of a sentence.
 */
export function readSequences(text, name = "The sequence") {
  const sides = plain(text, name).replace(QUOTES, " ").replace(/ +/g, " ").split(VERSUS);
  return sides.flatMap((side) => atGaps(side, name));
}

/**
 * H,H,T is one sequence. HHT,THH and "H H T, T H H" are two, and "HH T" could be either.
 * @param {string} text
 * @param {string} name
 */
function atGaps(text, name) {
  const pieces = text.split(GAP);
  const parts = pieces.filter((piece, place) => piece && place % 2 === 0).map(asFlips);
  const gaps = pieces.filter((_, place) => place % 2 && pieces[place - 1] && pieces[place + 1]);
  if (!parts.length) throw new Refusal(`${name} needs at least one flip.`);
  if (!/^[HT]+$/.test(parts.join(""))) {
    throw new Refusal(`${name} must be made of H and T, or of the words heads and tails.`);
  }
  if (parts.length === 1) return parts;
  for (const gap of new Set(gaps)) {
    const groups = [[parts[0]]];
    for (const [place, part] of parts.slice(1).entries()) {
      if (gaps[place] === gap) groups.push([]);
      groups[groups.length - 1].push(part);
    }
    if (!groups.every(isRival)) continue;
    const rivals = groups.map((group) => group.join(""));
    if (new Set(rivals).size < rivals.length) throw twoMeanings(name);
    return rivals;
  }
  if (parts.every(isOneFlip) && new Set(gaps.map((gap) => gap.trim())).size === 1) {
    return [parts.join("")];
  }
  throw twoMeanings(name);
}

/** @param {string} word */
function asFlips(word) {
  return (/^(head|tail)s?$/.test(word) ? word[0] : word).toUpperCase();
}

/** @param {string} part */
function isOneFlip(part) {
  return part.length === 1;
}

/**
 * Like HHT or H,H,T; unlike H, or HH,T.
 * @param {string[]} group
 */
function isRival(group) {
  return group.length > 1 ? group.every(isOneFlip) : !isOneFlip(group[0]);
}

/** @param {string} name */
function twoMeanings(name) {
  return new Ambiguity(
    `${name} could be one sequence or several. Leave no gap for one, or put “or” between several.`,
  );
}
