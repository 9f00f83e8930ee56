// Making elements. Text only ever enters the page as text nodes.

/**
 * Something to put in an element. `false` and `undefined` add nothing.
 * @typedef {Node | { element: Element } | string | number | false | undefined} Child
 */
/** @typedef {Record<string, Node | string | number | boolean | undefined>} Attributes */

/** About as many characters as fill three lines on a phone. */
const LONG = 150;

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => {
    if (child === false || child === undefined) return [];
    if (child instanceof Node) return child;
    return typeof child === "object" ? child.element : new Text(`${child}`);
  });
}

/**
 * Set some of an element's attributes, and return it.
 * @template {Element} E
 * @param {E} element The element.
 * @param {Attributes} attributes By name. One that is `undefined` is taken off.
 */
export function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${value instanceof Node ? value.textContent : value}`);
  }
  return element;
}

/**
 * Replace what is in an element, and return it.
 * @template {Element | DocumentFragment} E
 * @param {E} element The element.
 * @param {Child[]} children The elements and text to put inside it.
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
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
  return fill(update(document.createElement(tag), attributes), ...children);
}

/**
 * An SVG element.
 * @param {string} tag Its tag, such as "rect".
 * @param {Attributes} attributes Its attributes, by name.
 * @param {Child[]} children The elements and text inside it.
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(update(element, attributes), ...children);
}

/**
 * A drawing that a screen reader treats as one picture.
 * @param {string} look Its class.
 * @param {[number, number]} size Its width and height, in its own units.
 * @param {Node | string} label What it shows, in words.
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
 * Words in bold.
 * @param {Child[]} words The words.
 */
export function bold(...words) {
  return html("b", {}, ...words);
}

/**
 * Pieces of one sentence, with nothing put between them.
 * @param {Child[]} pieces The pieces.
 */
export function joined(...pieces) {
  return fill(new DocumentFragment(), ...pieces);
}

/**
 * Flips drawn as coins.
 * @param {string} flips Such as "HHT".
 */
export function coins(flips) {
  const each = [...flips].map((flip) => html("span", { class: flip.toLowerCase() }, flip));
  return html("span", { class: "flips" }, ...each);
}

/** A line that a screen reader says when its words change. Many words give it the class `long`. */
export function announcer() {
  const element = html("p", { class: "say", role: "status" });
  /** @param {Child[]} sentences A space is put between them. */
  function say(...sentences) {
    const spaced = sentences.filter(Boolean).flatMap((sentence) => [" ", sentence]);
    const line = html("span", {}, ...spaced.slice(1));
    if (line.textContent !== element.textContent) fill(element, line);
    element.classList.toggle("long", line.textContent.length > LONG);
  }
  return { element, say };
}
