// Bring a chart to life: pointing, touching or the arrow keys select a mark and show its row.

/** @param {HTMLElement} picture */
function addTooltips(picture) {
  const tip = document.createElement("div");
  tip.className = "tooltip";
  /** @type {Element | undefined} */
  let picked;

  const marks = () =>
    [...picture.querySelectorAll("svg")]
      .filter((svg) => svg.getClientRects().length)
      .flatMap((svg) => [...svg.querySelectorAll(":not(g)[data-tip]")]);

  /** @param {Element} [mark] */
  function pick(mark) {
    picked?.classList.remove("picked");
    picked = mark;
    if (!mark) return tip.remove();
    mark.classList.add("picked");
    tip.textContent = (mark.getAttribute("data-tip") ?? "").replaceAll(" · ", "\n");
    picture.append(tip);
    const box = mark.getBoundingClientRect();
    const frame = picture.getBoundingClientRect();
    const left = box.left + box.width / 2 - frame.left - tip.offsetWidth / 2;
    const above = box.top - frame.top - tip.offsetHeight - 8;
    tip.style.left = `${Math.max(0, Math.min(left, frame.width - tip.offsetWidth))}px`;
    tip.style.top = `${above >= 0 ? above : box.bottom - frame.top + 8}px`;
  }

  /** @param {PointerEvent} event */
  function pickNearest({ clientX: x, clientY: y }) {
    let nearest;
    let least = 40;
    for (const mark of marks()) {
      const { left, right, top, bottom } = mark.getBoundingClientRect();
      const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
      if (gap < least) [nearest, least] = [mark, gap];
    }
    pick(nearest);
  }

  picture.tabIndex = 0;
  picture.addEventListener("pointermove", pickNearest);
  picture.addEventListener("pointerdown", pickNearest);
  picture.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pick());
  picture.addEventListener("blur", () => pick());
  picture.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (event.key === "Escape") pick();
    if (!step) return;
    const all = marks();
    pick(all.at(picked ? (all.indexOf(picked) + step) % all.length : 0));
    event.preventDefault();
  });
}

/** Give every chart on the page its tooltips. */
export function enableTooltips() {
  for (const picture of document.querySelectorAll("div.picture")) {
    addTooltips(/** @type {HTMLElement} */ (picture));
  }
}
