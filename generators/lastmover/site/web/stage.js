// A stage is a scene, a few lines about it, and its controls, in a frame of a fixed height.

import { html } from "./dom.js";
import "./stage/stage.css";
import "./stage/scene.css";
import "./stage/answer.css";

export * from "./stage/cast.js";
export * from "./stage/coin.js";
export * from "./stage/cube.js";
export * from "./stage/drag.js";
export * from "./stage/hundred.js";
export * from "./stage/scene.js";

/** @import { Child } from "./dom.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Settings } from "./model/state.js" */
/** @import { Widget } from "./widget.js" */

/**
 * @typedef {object} Parts
 * @property {Child} view What `scene` gave, or some HTML that fills its place.
 * @property {Child[]} [controls] Whatever the reader works; usually the buttons of `figure.ask`.
 * @property {(settings: Settings) => unknown} [draw] Called at first, and after every change.
 * @property {(round: number) => Promise<unknown>} [play] Plays one round of a game, in which it must
 *   wait for the reader. It is called after `draw` with 0, then with 1, and so on.
 */

/**
 * The widget for a stage. Its settings stay out of the address, unless it says otherwise.
 * @template Data
 * @param {Omit<Widget<Data>, "view"> & { build: (figure: Figure, data: Data) => Parts }} stated
 *   Its settings, as for any widget, and `build`, which is called once to make its parts.
 * @returns {Widget<Data>}
 */
export function stage({ build, ...rules }) {
  return {
    linkOnRequest: true,
    ...rules,
    view(figure, data) {
      const { view, controls = [figure.answers], draw, play } = build(figure, data);
      figure.show(async (settings) => {
        const drawing = draw?.(settings);
        if (!play || figure.fault) return drawing;
        for (let round = 0; ; round++) await play(round);
      });
      return [
        html("div", { class: "view" }, view),
        figure.status,
        html("div", { class: "controls" }, ...controls),
      ];
    },
  };
}
