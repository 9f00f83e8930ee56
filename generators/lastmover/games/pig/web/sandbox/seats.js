// The prize as one bar, cut into the seats' shares, between Orange and Blue; and a row
// for each seat, with its head start.

import { fill, html, stepper, svg } from "#kit";
import { faultIn } from "#model/typed.js";
import { lookOf } from "#kit/seats.js";
import { Character } from "#kit/stage.js";
import { isFair } from "../model/challenges.js";
import { MOST, readRules, STARTS } from "../model/rules.js";
import { written } from "./words.js";

/** @import { Figure } from "#kit" */
/** @import { Shares } from "../model/answers.js" */

/** @param {Figure} figure The sandbox. */
export function seatShares(figure) {
  /** @returns {[number, number]} */
  function range() {
    const read = () =>
      readRules({ ...figure.settings, ...Object.fromEntries(STARTS.map((name) => [name, ""])) });
    const rules = faultIn(read) ? undefined : read();
    return [0, rules && rules.ending !== "rounds" ? rules.length - 1 : MOST.ahead];
  }
  const seats = STARTS.map((name, seat) => {
    const share = html("b", { class: "share" });
    const control = stepper(figure, name, `Seat ${seat + 1}'s head start`, range);
    const row = html("li", {}, html("b", {}, `Seat ${seat + 1}`), share, control);
    return { row, share, part: html("span", {}, seat + 1), cut: html("i") };
  });
  const parts = seats.flatMap(({ part, cut }) => [part, cut]);
  const bar = html("div", { class: "prize", "aria-hidden": true }, ...parts);
  const characters = [new Character("first", 0, 0), new Character("last", 0, 0)];
  const [orange, blue] = characters.map((each) =>
    svg("svg", { viewBox: "-36 -82 72 86", "aria-hidden": true }, each),
  );
  const heading = html(
    "p",
    { class: "note columns" },
    html("span", {}, "Chance of winning"),
    html("span", {}, "Head start"),
  );
  const element = html(
    "div",
    { class: "split" },
    html("div", { class: "between-players" }, orange, bar, blue),
    heading,
    html("ol", {}, ...seats.map(({ row }) => row)),
  );

  figure.mirror((settings) => {
    const players = Number(settings.players);
    for (const [seat, { row, part, cut }] of seats.entries()) {
      row.hidden = part.hidden = seat >= players;
      row.className = part.className = lookOf(seat, players);
      cut.hidden = seat >= players - 1;
      cut.style.left = `${(100 * (seat + 1)) / players}%`;
    }
  });

  return {
    element,
    /** @param {Shares} [found] Nothing while they are not known. */
    show(found) {
      bar.classList.toggle("stale", !found);
      if (found) {
        const { shares } = found;
        const edges = [shares[0], shares[shares.length - 1]].map(
          (share) => share - 1 / shares.length,
        );
        characters.forEach((each, end) => each.react(isFair(shares) ? 1 : edges[end]));
      }
      for (const [seat, { share, part }] of seats.entries()) {
        fill(share, found ? written(found.shares[seat] ?? 0, found) : figure.fault ? "–" : "…");
        if (found) part.style.flexGrow = `${100 * (found.shares[seat] ?? 0)}`;
        if (found && seat >= found.shares.length) fill(share);
      }
    },
  };
}
