// Bend the coin, and see what both players pick and who wins.

import { coins, fill, sentences, slider, svg, update } from "#kit";
import { at, coinRow, hundred, label, rivals, scene, stage } from "#kit/stage.js";
import { in100 } from "#model/hundreds.js";
import "./picking.css";

/** @import { Settings, Widget } from "#kit" */

/**
 * @typedef {object} Opening
 * @property {number} heads In a hundred flips.
 * @property {string} sequence The best for the first player.
 * @property {string} reply The best against it.
 * @property {number} win The first player's chance.
 */

const WORDS = sentences({
  scene: `A bent coin between the two players and their patterns, and a hundred races shared between
    them.`,
  orange: `**Now Orange wins {wins} races in 100.** Blue can see just what is needed: {sequence}.
    But Orange has taken it.`,
  blue: "**Blue wins {losses} races in 100.**",
  fair: "Both know the coin, and both pick their best. How far must it bend before Orange wins?",
  closing: "Orange has two heads to Blue’s one, and is catching up.",
  switched: `Blue has switched to {reply}, which has more heads, and is clawing some back. Keep
    bending.`,
  run: `The best that Orange can do now is {sequence}, and hope for three heads straight away. Keep
    bending.`,
});

/** @param {number} heads */
const spoken = (heads) => `${heads} heads in 100`;

/** @type {Widget<{ openings: Opening[] }>} */
export default stage({
  defaults: { heads: "50" },
  build(figure, { openings }) {
    const [games, players] = [hundred("Orange", "Blue"), rivals([56, 80], [284, 80], 0.95)];
    const picks = [at(56, 104), at(284, 104)];
    const [edge, face] = [svg("path", { class: "edge" }), svg("path", { class: "face" })];
    const [letter, odds] = [label(0, 0, "big", "H"), label(170, 108, "strong")];
    const range = { min: openings[0].heads, max: openings[openings.length - 1].heads, spoken };

    /** @param {Settings} settings */
    function draw(settings) {
      const { heads, sequence, reply, win } = openings[Number(settings.heads) - range.min];
      const [arch, wins] = [(heads - range.min) / 2, Number(in100(win))];
      update(edge, { d: bentDisc(arch, 7) });
      update(face, { d: bentDisc(arch, 0) });
      update(letter, { y: 8 - 0.45 * arch });
      fill(odds, spoken(heads));
      [sequence, reply].forEach((pick, seat) => fill(picks[seat], coinRow(pick, 14)));
      games.share(100 - wins);
      players.react(0.5 - win);
      const facts = { wins, losses: 100 - wins, sequence: coins(sequence), reply: coins(reply) };
      const bent = reply.startsWith("H") ? WORDS.switched : WORDS.closing;
      const reason = sequence === "HHH" ? WORDS.run : heads === 50 ? WORDS.fair : bent;
      if (win <= 0.5) return figure.say(WORDS.blue(facts), reason(facts));
      figure.say(WORDS.orange(facts));
      figure.played();
    }

    const parts = [at(170, 50, edge, face, letter), odds, players, ...picks, at(0, 134, games)];
    const controls = [slider(figure, "heads", "Drag to bend it towards heads", range)];
    return { view: scene("bend", 236, WORDS.scene(), ...parts), controls, draw };
  },
});

/**
 * The outline of a coin that lies heads up, and is arched like a bridge.
 * @param {number} arch How far its middle has risen above its sides.
 * @param {number} drop How far down to draw it.
 */
function bentDisc(arch, drop) {
  const points = Array.from({ length: 48 }, (_, step) => {
    const [x, y] = [Math.cos((Math.PI * step) / 24), Math.sin((Math.PI * step) / 24)];
    return `${(48 - 0.2 * arch) * x} ${24 * y + arch * (1.2 * x * x - 0.45) + drop}`;
  });
  return `M${points.join("L")}z`;
}
