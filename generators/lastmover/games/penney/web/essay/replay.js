// A race that Blue won, a flip at a time, with how far each player has got.

import { button, buttonRow, coins, fill, rest, sentences, svg, update } from "#kit";
import { at, Character, Coin, label, move, scene, stage } from "#kit/stage.js";
import { progress } from "../model/game.js";
import { race, suitsReplay } from "../model/hustle.js";
import { followRaces } from "./latest.js";
import "./coins.css";

/** @import { Settings, Widget } from "#kit" */
/** @import { Reply } from "./hustle.js" */

const WORDS = sentences({
  scene: "The flips of one game. Your pattern slides along above them, and Blue's below.",
  start: `We picked a game that Blue won, and wound it back. Step through it, and **watch how close
    you get.**`,
  flip: "**{side}.** You have {yours} of your 3 flips in place. Blue has {theirs}.",
  end: `**You were one flip from winning, and Blue has already won.** The {shared} that starts your
    pattern is the end of Blue’s.`,
});
const STEP = 37;
const ROWS = { first: 60, flips: 124, last: 188 };

/** @param {number} place A flip's, from 0. */
const across = (place) => 82 + STEP * place;

/**
 * @param {string} pick
 * @param {Reply[]} replies
 */
const replyTo = (pick, replies) => replies.find((row) => row.sequence === pick)?.reply ?? "";

/** @type {Widget<{ replies: Reply[] }>} */
export default stage({
  // These are for a reader who has not picked a pattern. `made` counts the flips that are on show.
  defaults: { pick: "HTT", flips: "HTHHT", made: "0" },
  fault({ pick, flips, made }, { replies }) {
    const reply = replyTo(pick, replies);
    const known = reply && suitsReplay(flips, pick, reply) && /^\d$/.test(made);
    return known && Number(made) <= flips.length ? "" : "There is no such race.";
  },

  build(figure, { replies }) {
    const [tape, shared] = [svg("g", { class: "tape" }), svg("g")];
    const runners = [runner("first", "You"), runner("last", "Blue")];
    /** @param {number} by */
    const step = (by) => () => figure.set({ made: `${Number(figure.settings.made) + by}` });
    const back = button("Back", step(-1), { look: "plain", quick: true });
    const next = button("Next flip", step(1), { quick: true });
    const another = button("New game", () => open(figure.settings.pick, []), { look: "plain" });

    /**
     * @param {string} pick The reader's pattern.
     * @param {string[]} races Theirs, of which the latest that suits is shown.
     */
    function open(pick, races) {
      const reply = replyTo(pick, replies);
      let flips = races.filter((each) => suitsReplay(each, pick, reply)).at(-1) ?? "";
      // eslint-disable-next-line no-restricted-properties -- the race is kept as a setting
      while (!suitsReplay(flips, pick, reply)) flips = race(pick, reply, Math.random);
      figure.set({ pick, flips, made: "0" });
    }

    /** @param {Settings} settings */
    function draw({ pick, flips, made }) {
      const [reply, seen] = [replyTo(pick, replies), flips.slice(0, Number(made))];
      const over = seen === flips;
      fill(tape, ...[...flips].map((_, n) => at(across(n), ROWS.flips, new Coin(17, seen[n]))));
      runners[0].follow(pick, seen, over ? -1 : 0);
      runners[1].follow(reply, seen, over ? 1 : 0);
      fill(shared, ...(over ? overlap(seen.length - 2) : []));
      rest([back], !seen);
      rest([next], over);
      const [yours, theirs] = [progress(pick, seen), progress(reply, seen)];
      const side = seen.endsWith("H") ? "Heads" : "Tails";
      if (over) figure.say(WORDS.end({ shared: coins(pick.slice(0, 2)) }));
      else figure.say(seen ? WORDS.flip({ side, yours, theirs }) : WORDS.start());
      if (over) figure.played();
    }

    followRaces(open);
    const parts = [shared, label(4, ROWS.flips + 4, "start quiet", "The flips"), tape, ...runners];
    const view = scene("replay", 244, WORDS.scene(), ...parts);
    return { view, controls: [buttonRow(back, next, another)], draw };
  },
});

/**
 * A player's pattern, which slides along to where it fits the latest flips.
 * @param {"first" | "last"} seat
 * @param {string} name
 */
function runner(seat, name) {
  const player = new Character(seat, 28, ROWS[seat] + 20, 0.75);
  const pattern = svg("g", { class: `glides runner ${seat}` });
  const tally = label(28, ROWS[seat] + 36, seat, name);
  return {
    element: svg("g", {}, player.element, tally, pattern),
    /**
     * @param {string} sequence
     * @param {string} seen The flips so far.
     * @param {number} margin As for `react`.
     */
    follow(sequence, seen, margin) {
      const done = progress(sequence, seen);
      const box = { x: -20, y: -20, width: 2 * STEP + 40, height: 40, rx: 20 };
      const parts = [...sequence].map((flip, n) =>
        update(at(STEP * n, 0, new Coin(15, flip)), { class: n < done ? "matched" : "wanted" }),
      );
      pattern.replaceChildren(svg("rect", { class: `loop ${seat}`, ...box }), ...parts);
      move(pattern, across(seen.length - done), ROWS[seat]);
      player.react(margin);
    },
  };
}

/** @param {number} place That of the first of the two flips that both patterns use. */
function overlap(place) {
  const [x, middle] = [across(place) - STEP / 2, across(place + 0.5)];
  return [
    svg("rect", { class: "overlap", x, y: 32, width: 2 * STEP, height: 184, rx: 8 }),
    label(middle, 24, "first", "your run-up"),
    label(middle, 234, "last", "Blue’s finish"),
  ];
}
