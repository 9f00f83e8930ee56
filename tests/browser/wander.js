// A walk through any figure, which knows nothing of it but its controls. It needs `reader.js`.

/* global reader */
{
  const { all, isLive, nameOf } = reader;
  /** They leave the page, or take seconds. */
  const AVOIDED = /^(Copy link|Run|Send it|1,000,000|Export .*|Scores as CSV)$/;
  const CONTROLS = "button, select, textarea, input:not([readonly], [type=hidden])";

  const [used, offered] = [new Set(), new WeakSet()];
  let clockAhead = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + clockAhead;

  /** What has moved, of all that a reader can ask to keep still. */
  const moved = new Set();
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    moved.add(this.tagName);
    return animate.apply(this, given);
  };
  for (const type of ["animationstart", "transitionrun"]) {
    addEventListener(type, ({ target }) => target.closest(".widget") && moved.add(target.tagName));
  }

  const controlsOf = (figure) =>
    all(figure, CONTROLS).filter((each) => isLive(each) && !AVOIDED.test(nameOf(each)));
  const texts = (figure, selector) => all(figure, selector).map((part) => part.textContent);

  /** All that a figure shows. */
  function shown(figure) {
    const visible = all(figure, `${CONTROLS}, .person`).filter((e) => e.getClientRects().length);
    const marks = ({ ariaPressed, ariaChecked, checked, value, dataset }) =>
      [ariaPressed, ariaChecked, checked, value, dataset.pose].join("");
    const parts = visible.map((part) => `${Number(isLive(part))}${marks(part)}`);
    const words = `${texts(figure, ":scope > div")}`.replace(/Copied\. .*|Copy it from .*/, "");
    return `${words} ${parts}`;
  }

  /** The value to give a control that is not pressed: the far end, the next choice, or a 3. */
  function valueFor(control) {
    if (control.type === "range") return control.value === control.max ? control.min : control.max;
    if (control.options) return control.options[(control.selectedIndex + 1) % control.length].value;
    return control.matches("button, [type=radio], [type=checkbox]") ? null : "3";
  }

  /** Tap each live button at the moment when its words change with no press. */
  function tapLate(figure) {
    const before = new Map(all(figure, "button").map((button) => [button, button.textContent]));
    const watcher = new MutationObserver(() => {
      for (const [button, words] of before) {
        if (button.textContent !== words && before.delete(button)) button.click();
      }
    });
    watcher.observe(figure, { childList: true, subtree: true });
    for (const resting of all(figure, "[aria-disabled=true]")) resting.click();
    return watcher;
  }

  window.wander = {
    shown,

    async begin(figure) {
      await reader.open(figure);
      let seed = 7;
      Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      moved.clear();
    },

    /** The control with which a step is taken. The tap before it is made to seem long ago. */
    control(figure, { place }) {
      document.documentElement.click();
      const control = controlsOf(figure)[place];
      control.scrollIntoView({ block: "center" });
      return control;
    },

    /** Take some steps by script, with stray taps after each. New controls come first, then unused ones. */
    async alone(figure, count) {
      await this.begin(figure);
      const isStage = Boolean(figure.closest(".stage"));
      const [steps, faults] = [[], []];
      const places = isStage && `${reader.places(figure)}`;
      const told = new Set([`${texts(figure, "[role=status], [role=alert]")}`]);
      for (let step = 0; step < count; step++) {
        const controls = controlsOf(figure);
        const fresh = controls.filter((each) => !used.has(each));
        if (!fresh.length && !controls.some(({ type }) => type === "button")) break;
        const choice = fresh.length ? fresh : controls;
        // A form's last button is the one that leads on.
        const next = step % 3 === 2 ? choice.at(-1) : choice[(step * 5) % choice.length];
        const arrived = controls.filter((each) => offered.has(figure) && !offered.has(each));
        const control = arrived[arrived.length >> 1] ?? next;
        for (const each of [figure, ...controls]) offered.add(each);
        const [place, value] = [controls.indexOf(control), valueFor(control)];
        const [name, kind] = [nameOf(control.labels[0] ?? control), control.type];
        used.add(control);
        if (value === null) control.click();
        else Object.assign(control, { value }).dispatchEvent(new Event("input", { bubbles: true }));
        for (let turn = 0; turn < 50; turn++) await null;
        clockAhead += 1000;
        const watcher = tapLate(figure);
        await reader.idle(figure);
        watcher.disconnect();
        const quick = control.matches("[data-quick]");
        steps.push({ place, name, kind, value, quick, shown: shown(figure) });
        told.add(`${texts(figure, "[role=status], [role=alert]")}`);
        if (isStage) faults.push(...reader.misfits(figure));
        if (isStage && `${reader.places(figure)}` !== places) faults.push(`moved by ${name}`);
        faults.push(...(shown(figure).match(/NaN|undefined|null|\[object|\*\*|\{\w+\}/) ?? []));
      }
      return { steps, faults, told: told.size > 1, moved: [...moved] };
    },
  };
}
