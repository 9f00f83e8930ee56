// Redraw the districts of a small town until the side with fewer votes wins.

import {
  arrowKeys,
  bold,
  button,
  buttonRow,
  fill,
  html,
  joined,
  offer,
  sentences,
  svg,
  update,
} from "#kit";
import { purse } from "#kit/purse.js";
import { Character, stage } from "#kit/stage.js";
import { hint } from "../model/hint.js";
import * as town from "../model/map.js";
import "./map.css";

/** @import { Settings, Widget } from "#kit" */

const WORDS = sentences({
  start: `Grey has {grey} votes to Green’s {green}. **Make Green win two districts.** Tap two voters
    to swap their districts, keeping each in one piece.`,
  picked: "**Now tap a voter in another district.** They will swap.",
  hint: `**Swap the two in dashed rings** (voters {one} and {other}, if you count along the rows). That is
    a step towards a win.`,
  broken:
    "**District {name} is in pieces.** Keep swapping until each is joined up, or ask for help.",
  none: `**Green has no district.** It takes three votes to win one. Which Green votes are going to
    waste?`,
  one: "**Green has one district.** One more to go. Which Green votes are going to waste?",
  upset: `**Green governs, with {green} votes to {grey}.** Green wins twice by a single vote. Grey’s
    landslide counts only once.`,
});
const { COLUMNS, STREETS, VOTERS } = town;
const VOTES = { green: VOTERS.replaceAll("-", "").length, grey: VOTERS.replaceAll("G", "").length };
/** The voter who is waiting for someone to swap with, and whether a swap is pointed out. */
const UNTOUCHED = { picked: "-1", hinted: "" };

/** @type {Widget<{ bets?: { coins: number }[] }>} With a bet, a winning map earns its coins. */
export default stage({
  defaults: { map: STREETS },
  memory: { ...UNTOUCHED, solved: "" },
  fault: ({ map }) =>
    town.isMap(map) ? "" : "The map must have five voters in each of A, B and C.",

  build(figure, { bets }) {
    const stakes = bets && purse();
    /** @type {Node | undefined} */
    let paid;
    /** @param {string} map */
    const remap = (map) => figure.set({ ...UNTOUCHED, map });
    /** @param {number} place */
    function pick(place) {
      const [{ map }, picked] = [figure.settings, Number(figure.settings.picked)];
      if (picked >= 0 && map[picked] !== map[place]) remap(town.swapped(map, picked, place));
      else figure.set({ picked: `${picked === place ? -1 : place}` });
    }
    const houses = [...VOTERS].map((_, place) => house(place, () => pick(place)));
    const results = html("div", { class: "returns" });
    /** The first press points a swap out, and the next makes it. */
    function point() {
      const { map, hinted } = figure.settings;
      if (!hinted) return figure.set({ ...UNTOUCHED, hinted: "yes" });
      const [one, other] = hint(map);
      remap(town.swapped(map, one, other));
    }
    const help = button("Show me a swap", point, { look: "plain" });

    /** @param {Settings} settings */
    function draw({ map, picked, hinted }) {
      const [found, upset, ringed] = [
        town.returns(map),
        town.isUpset(map),
        hinted ? hint(map) : [],
      ];
      houses.forEach((each, n) => each.show(map, `${n}` === picked, ringed.includes(n), upset));
      fill(results, ...found.map(result));
      offer(help, hinted ? "Make that swap" : "Show me a swap", !upset);
      if (upset) figure.note({ solved: "yes" });
      if (figure.settings.solved) paid ??= bets && stakes?.add(bets[0].coins);
      const broken = found.find(({ whole }) => !whole);
      if (Number(picked) >= 0) figure.say(WORDS.picked());
      else if (hinted) figure.say(WORDS.hint({ one: ringed[0] + 1, other: ringed[1] + 1 }));
      else if (broken) figure.say(WORDS.broken(broken));
      else if (upset) figure.say(WORDS.upset(VOTES), paid?.cloneNode(true));
      else if (map === STREETS) figure.say(WORDS.start(VOTES));
      else figure.say(found.some(({ green, grey }) => green > grey) ? WORDS.one() : WORDS.none());
      if (upset) figure.played();
    }

    const buttons = houses.map(({ element }) => element);
    arrowKeys(buttons, COLUMNS);
    const again = button("Start again", () => remap(STREETS), { look: "plain" });
    const group = { class: "town", role: "group", "aria-label": "Voters. Use the arrow keys." };
    const view = html("div", { class: "election" }, html("div", group, ...buttons), results);
    return { view, controls: [buttonRow(help, again), stakes?.element], draw };
  },
});

/**
 * @param {number} place
 * @param {() => void} press
 */
function house(place, press) {
  const party = VOTERS[place] === "G" ? "green" : "grey";
  const [voter, letter] = [new Character("extra", 0, 0), html("span")];
  const leaf =
    party === "green" && svg("path", { class: "leaf", d: "M0-66q-2-15 13-16 2 14-13 16" });
  const portrait = svg("svg", { viewBox: "-36 -84 72 88", "aria-hidden": "true" }, voter, leaf);
  const element = button(joined(portrait, letter), press, { quick: true });
  return {
    element,
    /** @type {(map: string, picked: boolean, hinted: boolean, upset: boolean) => void} */
    show(map, picked, hinted, upset) {
      const borders = town
        .neighbours(place)
        .map((next) => (map[next] === map[place] ? "0" : "2px"));
      element.style.setProperty("--borders", borders.join(" "));
      fill(letter, map[place]);
      update(element, {
        class: hinted ? `${party} hinted` : party,
        "data-district": map[place],
        "aria-pressed": picked,
        "aria-label": `Voter ${place + 1}, ${party}, in ${map[place]}`,
      });
      voter.act(picked ? "think" : upset && leaf ? "cheer" : "rest");
    },
  };
}

/** @param {ReturnType<typeof town.returns>[number]} district */
function result({ name, green, grey, whole }) {
  const winner = green > grey ? `Green ${green}–${grey}` : `Grey ${grey}–${green}`;
  const look = { "data-district": name, class: whole && green > grey ? "green" : "" };
  return html("div", look, `District ${name}`, bold(whole ? winner : "in pieces"));
}
