// The pace of animations.

/**
 * Wait between the steps of an animation. With reduced motion, only let the page breathe.
 * @param {number} milliseconds How long to wait.
 * @param {AbortSignal} signal The task's signal. If it is cancelled, the task ends here.
 */
export async function pause(milliseconds, signal) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  await new Promise((resume) => setTimeout(resume, calm ? 0 : milliseconds));
  signal.throwIfAborted();
}
