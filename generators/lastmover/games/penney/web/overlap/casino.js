// The fair casino. Each flip admits a gambler, and the takings face the payout.

import { button, buttonRow, coins, pause, sentences, tabs } from "#kit";
import { stage } from "#kit/stage.js";
import { count } from "#model/numbers.js";
import { night } from "../model/casino.js";
import { toss } from "../model/game.js";
import { stacks, total } from "../model/overlaps.js";
import { gamingTable } from "./table.js";
import "./casino.css";

/** @import { Settings } from "#kit" */

const WORDS = sentences({
  welcome: `**For every flip, a gambler brings £1.** They bet it all on each flip of {sequence} in
    turn, double or nothing.`,
  heads: "**Heads.**",
  tails: "**Tails.**",
  doubled: "£{before} doubles to £{after}.",
  lost: "A stack of £{stack} is lost.",
  lucky: "The newcomer’s £1 becomes £2.",
  broke: "The newcomer bet on heads, and is broke.",
  close: "One more right flip closes the casino.",
  closed: `{sequence} **Closing time.** The casino collected £{takings}, and pays {payout}. Which of
    those will be the same tomorrow?`,
  running: "Some nights are short, and some drag on. Watch the average…",
  average: `**It paid £{payout} every night, and collected £{average} on average.** A fair casino
    breaks even. At £1 a flip, the wait must be {payout} flips.`,
});
const SEQUENCES = { HTH: "HTH", HTT: "HTT", HHH: "HHH" };
const NIGHTS = 1000;

export default stage({
  defaults: { sequence: "HTH" },
  build(figure) {
    const table = gamingTable();
    const next = figure.option("Flip", { quick: true });
    const many = figure.option(`Run ${count(NIGHTS)} nights`, { look: "plain" });
    let [sequence, flips] = ["", ""];

    async function flipOnce() {
      const coin = table.admit(sequence, flips);
      flips += toss(figure.random);
      await coin.toss(flips.slice(-1), 420, figure.signal);
      const closed = flips.endsWith(sequence);
      table.seat(sequence, flips);
      table.books(flips.length, total(stacks(sequence, flips)), closed ? "Pays out" : "Owes");
      figure.say(...(closed ? [closing(sequence, flips)] : commentary(sequence, flips)));
      if (closed) figure.played();
    }

    async function runMany() {
      const [payout, coin] = [total(stacks(sequence, sequence)), figure.journal.stream()];
      figure.say(WORDS.running());
      let takings = 0;
      for (let nights = 1; nights <= NIGHTS; nights++) {
        flips = night(sequence, coin);
        takings += flips.length;
        if (nights > 4 && nights % 50) continue;
        table.seat(sequence, flips);
        table.books(takings / nights, payout, "Pays out", nights);
        await pause(nights > 4 ? 70 : 350, figure.signal);
      }
      figure.say(WORDS.average({ payout, average: (takings / NIGHTS).toFixed(2) }));
      figure.played();
    }

    /** @param {Settings} settings */
    function draw(settings) {
      [sequence, flips] = [settings.sequence, ""];
      table.admit(sequence, flips);
      table.books(0, 0, "Owes");
      figure.say(WORDS.welcome({ sequence: coins(sequence) }));
    }

    /** Nothing waits for what a press begins, so the next press cuts it short. */
    async function play() {
      const flipped = await figure.pick(flips.endsWith(sequence) ? [many] : [many, next]);
      figure.start(flipped ? flipOnce : runMany);
    }

    const another = button("New night", figure.restart, { look: "plain" });
    const controls = [tabs(figure, "sequence", SEQUENCES), buttonRow(next, another, many)];
    return { view: table, controls, draw, play };
  },
});

/**
 * @param {string} sequence
 * @param {string} flips
 */
function commentary(sequence, flips) {
  const now = stacks(sequence, flips);
  const broke = stacks(sequence, flips.slice(0, -1)).filter((had, who) => had && !now[who]);
  const doubled = now.slice(0, -1).filter(Boolean);
  return [
    flips.endsWith("H") ? WORDS.heads() : WORDS.tails(),
    ...doubled.map((after) => WORDS.doubled({ before: after / 2, after })),
    ...broke.map((stack) => WORDS.lost({ stack })),
    now.at(-1) ? WORDS.lucky() : WORDS.broke(),
    flips.endsWith(sequence.slice(0, -1)) && WORDS.close(),
  ];
}

/**
 * @param {string} sequence
 * @param {string} flips
 */
function closing(sequence, flips) {
  const held = stacks(sequence, flips).filter(Boolean);
  const working = held.length > 1 ? `${held.map((stack) => `£${stack}`).join(" + ")} = ` : "";
  const payout = `${working}£${total(held)}`;
  return WORDS.closed({ sequence: coins(sequence), takings: flips.length, payout });
}
