// The pace of animations, and of long work.

import { isRetracing } from "./model/state.js";

/** Whether the reader has asked for less motion. `widget.css` then stops every CSS animation. */
const wantsCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {AbortSignal} [signal] A task moves nothing with reduced motion, or while it retraces. */
const isStill = (signal) => wantsCalm() || Boolean(signal && isRetracing(signal));

/**
 * Take an element through some keyframes and back to how it was. With reduced motion, leave it.
 * @param {Element} element What moves.
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes As for `Element.animate`.
 * @param {KeyframeAnimationOptions} timing The same.
 * @param {AbortSignal} [signal] The task's signal, in a game.
 */
export function flourish(element, keyframes, timing, signal) {
  if (!isStill(signal)) element.animate(keyframes, timing);
}

/**
 * Wait between the steps of an animation. With reduced motion, only let the page breathe.
 * @param {number} milliseconds How long to wait.
 * @param {AbortSignal} signal The task's signal. If it is cancelled, the task ends here.
 */
export function pause(milliseconds, signal) {
  return wait(wantsCalm() ? 0 : milliseconds, signal);
}

/**
 * Wait for something to be read, which takes as long with reduced motion.
 * @param {number} milliseconds How long to wait.
 * @param {AbortSignal} signal The task's signal. If it is cancelled, the task ends here.
 */
export async function wait(milliseconds, signal) {
  await (isRetracing(signal) || new Promise((resume) => setTimeout(resume, milliseconds)));
  signal.throwIfAborted();
}

/**
 * Draw something on every frame for a while. With reduced motion, draw only its end.
 * @param {number} milliseconds How long it lasts.
 * @param {(part: number) => void} draw Given how much of it is done, which ends at exactly 1.
 * @param {AbortSignal} signal The task's signal. If it is cancelled, the task ends here.
 */
export async function animate(milliseconds, draw, signal) {
  const began = performance.now();
  for (let part = 0; part < 1;) {
    await (isRetracing(signal) || new Promise(requestAnimationFrame));
    signal.throwIfAborted();
    part = isStill(signal) ? 1 : Math.min(1, (performance.now() - began) / milliseconds);
    draw(part);
  }
}

/** Milliseconds of work after which the page gets a turn. */
const SLICE = 15;

/**
 * Do long work without freezing the page, and give what it returns.
 * @template Result
 * @param {Iterator<unknown, Result>} steps The work, which yields wherever it can be paused.
 * @param {AbortSignal} signal The task's signal. If it is cancelled, the task ends here.
 */
export async function inSlices(steps, signal) {
  let began = performance.now();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (performance.now() - began < SLICE) continue;
    await wait(0, signal);
    began = performance.now();
  }
}
