// A double tap on a button is one press, and so is a key that is held down. No figure sees the rest.

/** A second tap comes within so many milliseconds, and so many pixels. */
const [SOON, NEAR] = [400, 24];

/** @param {Element} part */
const placeOf = (part) => JSON.stringify(part.getBoundingClientRect());

/** Guard every button in the page's article. */
export function guardTaps() {
  /** @type {MouseEvent | undefined} The last click, if that pressed a button. */
  let first;
  /** @type {Map<Element, string>} After a quick button, any that stays where it was may follow. */
  let places = new Map();
  let byTouch = false;
  let timer = 0;

  /** @param {MouseEvent} click An iPhone counts no taps in its `detail`. */
  function isSecond({ detail, timeStamp, clientX, clientY }) {
    if (!first || !detail) return false;
    const near = Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR;
    return detail > 1 || (byTouch && near && timeStamp - first.timeStamp < SOON);
  }

  /** @param {MouseEvent} click */
  function check(click) {
    const target = /** @type {Element} */ (click.target);
    const pressed = target.closest("article button");
    if (isSecond(click) && !(pressed && places.get(pressed) === placeOf(pressed))) {
      click.stopPropagation();
      click.preventDefault();
      first = undefined;
      return;
    }
    first = pressed && click.detail ? click : undefined;
    const figure = first && pressed?.closest(".widget");
    const followers = pressed?.matches("[data-quick]") ? figure?.querySelectorAll("button") : [];
    places = new Map([...(followers ?? [])].map((each) => [each, placeOf(each)]));
    if (figure) shield(figure);
  }

  /** @param {Element} figure Its sliders and menus act before a click, so they take no touch. */
  function shield(figure) {
    const lift = () => document.querySelector(".tapped")?.classList.remove("tapped");
    lift();
    figure.classList.add("tapped");
    clearTimeout(timer);
    timer = setTimeout(lift, SOON);
  }

  addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);
  addEventListener("click", check, true);
  addEventListener("keydown", (event) => {
    const onButton = /** @type {Element} */ (event.target).matches("button:not([data-quick])");
    if (event.repeat && event.key === "Enter" && onButton) event.preventDefault();
  });
}
