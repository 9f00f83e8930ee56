// The end of a review of the page's own dice: a link that brings the same ones to a friend.

import { copyButton, fill, html } from "#kit";
import { siteAddress } from "#kit/address.js";
import { challengeFrom, linkText } from "../model/challenge.js";
import { totalOf } from "../model/sheet.js";

/** @import { Game } from "../model/game.js" */

/** @param {Game} game A finished game. How it compares with the first on its dice, if it was not that. */
export function rivalry({ rival, sheets }) {
  if (!rival) return "";
  /** @param {number[]} scores */
  const margin = ([mine, ours = 0]) => mine - ours;
  const better = margin(sheets.map(totalOf)) - margin(rival);
  const how = better ? `${Math.abs(better)} ${better > 0 ? "better" : "worse"}` : "just as well";
  return `The first game with these dice ended ${rival.join(" to ")}, so you did ${how}.`;
}

/** @param {Game} game A finished game. */
export function sharing(game) {
  const link = siteAddress(`yahtzee/play.html#game=${linkText(challengeFrom(game))}`);
  const field = html("input", { readonly: "", value: link, "aria-label": "Link to these dice" });
  const said = html("span", { class: "note", role: "status" });
  /** @param {boolean} copied */
  function tell(copied) {
    if (!copied) field.select();
    fill(said, copied ? "Copied." : "Copy it from the box.");
  }
  const copy = copyButton("Copy link", () => link, tell);
  const words =
    "This link replays your dice. If they choose as you did, they get your game exactly. " +
    "If not, they keep different dice, and the game takes its own course.";
  return [
    html("h2", {}, "Could a friend do better?"),
    html("p", {}, words),
    html("div", { class: "row link" }, field, copy, said),
  ];
}
