// Runs before a page's own scripts. It shortens their pauses, and works and reads their figures.

{
  const [wait, stop, nextFrame] = [setTimeout, clearTimeout, requestAnimationFrame];
  /** The page's timers that are yet to run. */
  const pending = new Map();
  let [frozen, frames] = [false, 0];
  const run = (id) => {
    const then = pending.get(id);
    if (frozen || !then) return;
    pending.delete(id);
    then();
  };
  // The pauses that are left for reading would add minutes. A longer one is a time limit,
  // and one of a second paces the writing of the address.
  window.setTimeout = (then, milliseconds = 0) => {
    if (milliseconds >= 20_000 || milliseconds === 1000) return wait(then, milliseconds);
    const id = wait(() => run(id), Math.min(milliseconds, 2));
    pending.set(id, then);
    return id;
  };
  window.requestAnimationFrame = (then) => (frames++, nextFrame((time) => (frames--, then(time))));
  window.clearTimeout = (id) => (pending.delete(id), stop(id));

  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim();
  const isLive = (control) =>
    control.getClientRects().length && !control.disabled && control.ariaDisabled !== "true";

  function inside(part, frame) {
    const { left, right, top, bottom, width } = part.getBoundingClientRect();
    const across = left > frame.left - 1 && right < frame.right + 1;
    return !width || (across && top > frame.top - 1 && bottom < frame.bottom + 1);
  }

  window.reader = {
    all,
    nameOf,
    isLive,

    /** Stop the page's timers, or let them go on. */
    freeze(on) {
      frozen = on;
      for (const id of [...pending.keys()]) run(id);
    },

    /** Wait until a figure has finished whatever it was doing. */
    async idle(figure) {
      const busy = () => pending.size || frames || all(figure, "progress").some(isLive);
      const limit = Date.now() + 60_000;
      do {
        while (busy() && Date.now() < limit) await new Promise((resume) => wait(resume, 2));
        if (Date.now() >= limit) throw new Error(`${figure.id} never stops`);
        await new Promise(nextFrame);
      } while (busy());
    },

    /** Bring a figure into view with its fonts, since a stage off the screen is not laid out. */
    async open(figure) {
      const fonts = [...document.fonts].filter((font) => !font.family.includes("Math"));
      await Promise.all(fonts.map((font) => font.load()));
      figure.scrollIntoView({ block: "center" });
      await this.idle(figure);
    },

    /** Press the one live button whose name has a pattern. */
    async press(figure, pattern) {
      const live = all(figure, "button").filter(isLive);
      const found = live.filter((button) => new RegExp(pattern).test(nameOf(button)));
      if (found.length !== 1) throw new Error(`${pattern} among ${live.map(nameOf).join(", ")}`);
      found[0].click();
      await this.idle(figure);
    },

    /** Whatever would hide a stage's control from its result, or cut words off. */
    misfits(stage) {
      const [box, view] = [stage, ...all(stage, ".view")].map((e) => e.getBoundingClientRect());
      const room = innerHeight - document.querySelector(".md-header").offsetHeight;
      const parts = [
        ...all(stage, "button, input, .say").filter((part) => !inside(part, box)),
        ...all(stage, "button").filter((button) => button.scrollHeight > button.offsetHeight),
        ...all(stage, ".scene text").filter((text) => !inside(text, view)),
      ];
      return [...(box.height > room ? ["too tall"] : []), ...parts.map(nameOf)];
    },

    /** Where a stage's parts are within it. Nothing that it says or shows may move them. */
    places(stage) {
      const tops = [stage, ...all(stage, ".controls")].map((e) => e.getBoundingClientRect().top);
      return [stage.offsetHeight, Math.round(tops[1] - tops[0])];
    },
  };
}
