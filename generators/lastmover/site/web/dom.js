// Making elements. Text only ever enters the page as text nodes.

/** @typedef {Node | string | number} Child */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag Its tag, such as "p".
 * @param {Attributes} attributes Its attributes, by name.
 * @param {Child[]} children The elements and text inside it.
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @param {string} tag Its tag, such as "rect".
 * @param {Attributes} attributes Its attributes, by name.
 * @param {Child[]} children The elements and text inside it.
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A drawing that a screen reader treats as one picture.
 * @param {string} look Its class.
 * @param {[number, number]} size Its width and height, in its own units.
 * @param {string} label What it shows, in words.
 * @param {Child[]} parts The SVG elements inside it.
 */
export function picture(look, [width, height], label, ...parts) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: look, viewBox, role: "img", "aria-label": label }, ...parts);
}

/**
 * Things side by side, wrapping on a narrow screen.
 * @param {Child[]} children The things.
 */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/**
 * Flips drawn as coins.
 * @param {string} flips Such as "HHT".
 */
export function coins(flips) {
  const each = [...flips].map((flip) => html("span", { class: flip.toLowerCase() }, flip));
  return html("span", { class: "flips" }, ...each);
}

/** A line that screen readers announce when it changes. */
export function announcer() {
  const element = html("p", { class: "say", role: "status" });
  return {
    element,
    /** @param {Child[]} words */
    say: (...words) => element.replaceChildren(html("span", {}, ...words)),
  };
}
