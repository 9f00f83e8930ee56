// A figure's sentences, written together at the top of its module.

import { bold, joined } from "./dom.js";

/**
 * The names in a sentence's braces.
 * @template {string} Text
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Slots<Rest> : never} Slots
 */

/** @typedef {Node | string | number} Fact */

/**
 * @template {string} Text
 * @typedef {[Slots<Text>] extends [never]
 *   ? () => DocumentFragment
 *   : (facts: Record<Slots<Text>, Fact>) => DocumentFragment} Sentence
 */

/**
 * Make each sentence a function, which takes what goes in its `{braces}` by name.
 * Words between `**` are bold, and a line break is a space. What is put in is never read that way.
 * @template {Record<string, string>} const All
 * @param {All} all The sentences, by name.
 * @returns {{ [Name in keyof All]: Sentence<All[Name]> }}
 */
export function sentences(all) {
  const written = Object.entries(all).map(([name, text]) => [name, write.bind(null, text)]);
  return Object.fromEntries(written);
}

/**
 * @param {string} text
 * @param {Record<string, Fact>} [facts]
 */
function write(text, facts) {
  /** @param {string} name */
  function fact(name) {
    const given = facts?.[name];
    if (given === undefined) throw new Error(`Nothing was given for {${name}} in: ${text}`);
    return given instanceof Node ? given.cloneNode(true) : given;
  }
  const runs = text.replace(/\s*\n\s*/g, " ").split("**");
  return joined(
    ...runs.map((run, place) => {
      const pieces = run.split(/\{(\w+)\}/).map((piece, n) => (n % 2 ? fact(piece) : piece));
      return (place % 2 ? bold : joined)(...pieces);
    }),
  );
}
