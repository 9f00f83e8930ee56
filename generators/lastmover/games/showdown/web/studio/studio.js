// A contest as every page shows it: the wheel, three podiums, and the others' turns.

import { fill, sentences, svg, update, wait } from "#kit";
import { at, Character, label, scene } from "#kit/stage.js";
import { ending, NAMES } from "../model/commentary.js";
import { choiceAfter, LIMIT, spin, spinsAgain, standing, sumOf } from "../model/contest.js";
import { wheel } from "./wheel.js";
import "./studio.css";

/** @import { Figure } from "#kit" */
/** @import { Spin, Turn } from "../model/contest.js" */

const WORDS = sentences({
  scene: "A wheel marked up to {limit}, beside three contestants and their totals.",
  spinning: "{name} spins…",
  again: "You spin again…",
  reached: "That makes {total}.",
  over: "That makes {total}, which is over.",
});
const ROLES = /** @type {const} */ (["first", "extra", "last"]);

export class Studio {
  #figure;
  #spins;
  #podiums = ROLES.map(podium);
  #yours = -1;
  /** @type {number[]} */
  #set = [];
  wheel = wheel();
  /** @type {Turn[]} Everyone's spins so far. */
  turns = [];

  /**
   * @param {Figure} figure The figure.
   * @param {Spin[]} spins Best play.
   */
  constructor(figure, spins) {
    this.#figure = figure;
    this.#spins = spins;
    const podiums = this.#podiums.map((each, seat) => at(228, 78 * seat, each));
    const big = svg("g", { class: "wheel", transform: "translate(2 4) scale(1.07)" }, this.wheel);
    this.view = scene("studio", 236, WORDS.scene({ limit: LIMIT }), big, ...podiums);
    this.wheel.write("?", "");
    this.#drawPodiums();
  }

  /**
   * Play a whole contest.
   * @template Outcome
   * @param {number} yours The reader's seat, from 0.
   * @param {number[]} set The reader's first spins, if they are not left to chance. The wheel does not turn.
   * @param {() => Promise<Outcome>} yourTurn Calls `spin` and `decide`. What it gives is returned.
   */
  async contest(yours, set, yourTurn) {
    [this.#yours, this.#set, this.turns] = [yours, [...set], []];
    this.#drawPodiums();
    while (this.turns.length < yours) await this.#theirTurn(this.turns.length);
    const outcome = await yourTurn();
    while (this.turns.length < NAMES.length) await this.#theirTurn(this.turns.length);
    const { leaders } = standing(this.turns);
    this.#podiums.forEach((each, seat) => each.player.react(leaders.includes(seat) ? 1 : -1));
    this.wheel.mark(0, 0);
    return outcome;
  }

  /** Add a spin to a seat's turn, and say what choice a first spin of that would leave. */
  async spin(seat = this.#yours) {
    const [set, before] = [this.#set.shift(), this.turns[seat] ?? []];
    const [points, earlier] = [set ?? spin(this.#figure.random), this.turns.slice(0, seat)];
    const [name, yours] = [this.#nameOf(seat), seat === this.#yours];
    if (!yours || !before.length) this.wheel.mark(sumOf(before), standing(earlier).top);
    this.wheel.write(before.length ? `${sumOf(before)}+?` : "?", name);
    await this.wheel.turnTo(points, set ? 0 : yours ? 1300 : 700, this.#figure.signal);
    this.turns[seat] = [...before, points];
    const total = sumOf(this.turns[seat]);
    this.wheel.write(total, total > LIMIT ? "over!" : name);
    this.#drawPodiums();
    return { points, choice: choiceAfter(this.#spins, earlier, points) };
  }

  /** @param {Spin | undefined} choice The reader's. Returns whether they spun again. */
  async decide(choice) {
    const stop = choice ? [`Stop on ${choice.points}`] : [];
    if (await this.#figure.ask("Spin again", ...stop)) return false;
    this.#figure.say(WORDS.again());
    await this.spin();
    const total = sumOf(this.turns[this.#yours]);
    this.#figure.say((total > LIMIT ? WORDS.over : WORDS.reached)({ total }));
    await wait(750, this.#figure.signal);
    return true;
  }

  /** @param {number} seat */
  async #theirTurn(seat) {
    const { say, signal } = this.#figure;
    say(WORDS.spinning({ name: NAMES[seat] }));
    if (spinsAgain((await this.spin(seat)).choice)) {
      await wait(400, signal);
      await this.spin(seat);
    }
    say(ending(seat, this.turns[seat]));
    await wait(650, signal);
  }

  /** @param {number} seat */
  #nameOf = (seat) => (seat === this.#yours ? "You" : NAMES[seat]);

  #drawPodiums() {
    const { leaders } = standing(this.turns);
    for (const [seat, each] of this.#podiums.entries()) {
      each.show(this.#nameOf(seat), this.turns[seat] ?? [], leaders.includes(seat));
    }
  }
}

/** @param {"first" | "extra" | "last"} role */
function podium(role) {
  const player = new Character(role, 24, 70, 0.78);
  const [name, total] = [label(80, 24, `strong ${role}`), label(80, 50, "big")];
  const [working, ring] = [label(80, 67, "quiet"), svg("rect", { x: 52, y: 7, rx: 7 })];
  return {
    element: svg("g", { class: "podium" }, ring, player, name, total, working),
    player,
    /** @type {(who: string, turn: Turn, leads: boolean) => void} */
    show(who, turn, leads) {
      fill(name, who);
      fill(total, sumOf(turn) || "–").classList.toggle("out", sumOf(turn) > LIMIT);
      fill(working, turn.length > 1 && turn.join(" + "));
      update(ring, { class: leads ? "line" : "absent", width: 56, height: 66 });
      player.react(sumOf(turn) > LIMIT ? -1 : 0);
    },
  };
}
