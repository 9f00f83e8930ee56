// A dare is a short match against whoever sent it, which ends in a result to send back.

import { button, coins, html, offer, rest, sentences } from "#kit";
import { siteAddress } from "#kit/address.js";
import { race } from "../model/hustle.js";

/** @import { Figure } from "#kit" */
/** @import { Reply } from "./hustle.js" */

const WORDS = sentences({
  dare: `**{friend} dares you.** Pick three coin flips, and this page picks theirs. We flip until either
    three come up in a row. First to {games} games wins.`,
  picked: "You take {yours}. For {rival}, we take {theirs}.",
  won: "**You win that one:** {yours} came up first.",
  lost: "**{rival} wins that one:** {theirs} came up first.",
  score: "You {wins}, {rival} {losses}.",
  victory:
    "**You win the match, {wins}–{losses}!** Send that back. You beat the odds: run a hundred games, and see.",
  defeat:
    "**{rival} wins the match, {losses}–{wins}.** There is a trick to it. Send the result back, and then {read}.",
  result: "I took your coin dare, and {outcome}: my {yours} against your {theirs}.",
  copied: "**Copied:** {result} Now {read}.",
  refused: "**Copy this:** “{result}” Then {read}.",
});
const TO_WIN = 3;
/** A friend lands in the second chapter, and is offered the first. */
const START = "#you-go-first-we-insist";

/**
 * @param {Figure} figure The hustle.
 * @param {ReturnType<typeof import("./track.js").track>} course Its scene.
 * @param {string} friend The name on the dare, if it has one.
 */
export function match(figure, course, friend) {
  const rival = friend || "Blue";
  const read = html("a", { href: START }, "read how it is done");
  let result = "";

  async function sendBack() {
    const text = `${result} ${siteAddress("index.html")}`;
    // Closing the phone's sharing sheet counts as a failure, and needs no word.
    if (navigator.share) return navigator.share({ text }).catch(() => {});
    try {
      await navigator.clipboard.writeText(text);
      figure.say(WORDS.copied({ result, read }));
    } catch {
      figure.say(WORDS.refused({ result, read }));
    }
  }
  const send = button("Send the result", sendBack);
  rest([send], true);

  return {
    send,
    way: html("a", { class: "way", href: START }, "What is this page?"),
    invite: () => figure.say(WORDS.dare({ friend: friend || "A friend", games: TO_WIN })),

    /**
     * @param {Reply} picked The pattern that the reader has picked for the whole match.
     * @param {HTMLElement} next The option that starts each later game.
     */
    async play({ sequence, reply }, next) {
      const facts = { rival, yours: coins(sequence), theirs: coins(reply) };
      const score = { wins: 0, losses: 0 };
      figure.say(WORDS.picked(facts));
      for (let delay = 1100; ; delay = 200) {
        const flips = race(sequence, reply, figure.journal.stream());
        const won = flips.endsWith(sequence);
        course.react(0);
        await course.flip(flips, delay, figure.signal);
        await course.pileUp([flips], figure.signal);
        course.react(won ? -1 : 1);
        score[won ? "wins" : "losses"]++;
        if (Math.max(score.wins, score.losses) === TO_WIN) break;
        figure.say((won ? WORDS.won : WORDS.lost)(facts), WORDS.score({ rival, ...score }));
        offer(next, "Next game");
        await figure.pick([next]);
      }
      const won = score.wins === TO_WIN;
      const outcome = `${won ? "won" : "lost"} ${score.wins}–${score.losses}`;
      result = WORDS.result({ outcome, yours: sequence, theirs: reply }).textContent;
      figure.say((won ? WORDS.victory : WORDS.defeat)({ rival, read, ...score }));
      rest([send], false);
    },
  };
}
