// Play Penney's game against the site, from either seat, and follow it on its state diagram.

import { button, buttonRow, coins, fill, pause, rest, sentences, svg } from "#kit";
import { at, Character, coinRow, label, scene, stage, WIDTH } from "#kit/stage.js";
import { percent } from "#model/numbers.js";
import { randomBelow } from "#model/random.js";
import { advice, flipOnce, isOver, START } from "../model/game.js";
import { oneCoin } from "../model/graph.js";
import { requireRace } from "../model/races.js";
import { stateDiagram } from "./diagram.js";
import { patterns } from "./patterns.js";

/** @import { Widget } from "#kit" */
/** @import { Position, RaceState } from "../model/game.js" */
/** @import { Race } from "../model/races.js" */

/** @typedef {{ sequence: string, reply: string }} Reply */

const WORDS = sentences({
  scene: "The flips so far, and the race’s place on its state diagram.",
  first: "**Pick your three flips.** Blue will pick next, and then you race.",
  second: "Now you are Blue. Orange picks {opening}. **Can you find the best reply?**",
  racing: "{rival} has {theirs}. The solid box is where the race has got to.",
  won: "**You win.**",
  lost: "**{rival} wins.**",
  tally: "You {wins}, {rival} {losses}. At the start your chance was {exact} ({chance}).",
  again: "Pick again.",
});
const [PITCH, DIAGRAM, TAPE] = [66, 242, 28];
const FLIPS_SHOWN = 13;
const NAMES = { first: "Orange", last: "Blue" };
const KEY = ["Each box: flips", "so far, and your", "chance from there"];

/** @type {Widget<{ races: Race[], replies: Reply[], states: RaceState[] }>} */
export default stage({
  build(figure, { races, replies, states }) {
    const board = svg("g");
    const picks = patterns(figure, replies, "plain");
    const swap = figure.option("", { look: "plain" });
    const skip = button("Skip to the finish", () => (hurried = true), { look: "plain" });
    let hurried = false;

    /**
     * @param {RaceState[]} race
     * @param {boolean} first Whether the reader is.
     */
    async function run(race, first) {
      const [track, coin] = [raceTrack(race, first), figure.journal.stream()];
      let position = START;
      fill(board, track);
      track.mark(position);
      hurried = false;
      rest([skip], false);
      while (!isOver(race, position)) {
        if (!hurried) await pause(position.flips.length < 10 ? 650 : 300, figure.signal);
        track.mark((position = flipOnce(race, position, coin)));
      }
      rest([skip], true);
      return position.state;
    }

    /** @param {number} round It lasts until the seats are swapped. */
    async function play(round) {
      const opening = round % 2 ? replies[randomBelow(replies.length, figure.random)] : undefined;
      const open = replies.filter((row) => row !== opening);
      const offered = picks.buttons.filter((_, place) => replies[place] !== opening);
      const score = { rival: NAMES[opening ? "first" : "last"], wins: 0, losses: 0 };
      fill(board, ...waiting(opening?.sequence ?? ""));
      fill(swap, `Swap seats: I go ${opening ? "first" : "second"}`);
      rest([skip], true);
      figure.say(opening ? WORDS.second({ opening: coins(opening.sequence) }) : WORDS.first());
      for (let picked; (picked = open[await figure.pick([...offered, swap])]);) {
        const [{ sequence }, theirs] = [picked, opening?.sequence ?? picked.reply];
        figure.say(WORDS.racing({ ...score, theirs: coins(theirs) }));
        const race = states.filter((row) => row.sequence === sequence && row.opponent === theirs);
        const won = (await run(race, !opening)) === sequence;
        score[won ? "wins" : "losses"]++;
        const { win, win_exact: exact } = requireRace(races, sequence, theirs);
        figure.say(
          (won ? WORDS.won : WORDS.lost)(score),
          WORDS.tally({ ...score, exact, chance: percent(win, 0) }),
          opening ? advice(sequence, theirs, opening.reply) : WORDS.again(),
        );
      }
    }

    const view = scene("racing", TAPE + DIAGRAM, WORDS.scene(), board);
    return { view, controls: [picks, buttonRow(skip, swap)], play };
  },
});

/**
 * The reader's seat, and then the site's.
 * @param {boolean} readerIsFirst
 * @returns {("first" | "last")[]}
 */
function seatsOf(readerIsFirst) {
  return readerIsFirst ? ["first", "last"] : ["last", "first"];
}

/**
 * The two players, before there is a race.
 * @param {string} opening The site's, if it has gone first.
 */
function waiting(opening) {
  const seats = seatsOf(!opening);
  return seats.flatMap((seat, side) => {
    const x = 95 + 150 * side;
    const player = new Character(seat, x, 170, 1.5);
    player.act(side ? "rest" : "think");
    const pick = coinRow((side && opening) || "???", 16);
    return [label(x, 36, seat, side ? NAMES[seat] : "You"), player.element, at(x, 208, pick)];
  });
}

/**
 * @param {RaceState[]} race
 * @param {boolean} readerIsFirst
 */
function raceTrack(race, readerIsFirst) {
  const { sequence, opponent } = race[0];
  const [yours, ours] = seatsOf(readerIsFirst);
  const graph = oneCoin(sequence, opponent, PITCH);
  const diagram = stateDiagram(graph, DIAGRAM, { [sequence]: yours, [opponent]: ours });
  for (const { state, win } of race) diagram.boxes.get(state)?.show(percent(win, 0));
  diagram.boxes.get(sequence)?.show("you win");
  diagram.boxes.get(opponent)?.show("you lose");
  const [you, we] = [30, WIDTH - 30].map(
    (x, side) => new Character(side ? ours : yours, x, TAPE + DIAGRAM - 4, 0.7),
  );
  const key = KEY.map((words, line) => label(0, TAPE + 10 + 13 * line, "start quiet", words));
  const tape = at(WIDTH / 2, 13);
  tape.classList.add("tape");
  return {
    element: svg("g", {}, tape, ...key, at(0, TAPE, diagram.element), you.element, we.element),
    /** @param {Position} position */
    mark({ flips, state, move }) {
      tape.replaceChildren(coinRow(flips.slice(-FLIPS_SHOWN), 11));
      for (const [key, box] of diagram.boxes) box.element.classList.toggle("here", key === state);
      for (const [key, arrow] of diagram.arrows) arrow.classList.toggle("here", key === move);
      const lead = Number(state === sequence) - Number(state === opponent);
      you.react(lead);
      we.react(-lead);
    },
  };
}
