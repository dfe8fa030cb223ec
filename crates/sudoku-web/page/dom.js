// Finding and making elements. Text goes in as text, and never as markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 */
export function findAs(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/** @param {string} selector */
export const find = (selector) => findAs(selector, HTMLElement);
/** @param {string} selector */
export const input = (selector) => findAs(selector, HTMLInputElement);
/** @param {string} selector */
export const menu = (selector) => findAs(selector, HTMLSelectElement);
/** @param {string} selector */
export const button = (selector) => findAs(selector, HTMLButtonElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Puts one of the server's pictures in `frame`.
 * @param {HTMLElement} frame
 * @param {string} svg
 */
export function hang(frame, svg) {
  const picture = findAs("svg", SVGSVGElement, new DOMParser().parseFromString(svg, "image/svg+xml"));
  frame.replaceChildren(picture);
  return picture;
}

/**
 * Fills a note. Its tone gives it a sign as well as a colour.
 * @param {HTMLElement} note
 * @param {"plain" | "good" | "doubt" | "bad" | "hint"} tone
 * @param {string} headline
 * @param {string} [text]
 */
export function tell(note, tone, headline, text = "") {
  note.dataset.tone = tone;
  note.replaceChildren(make("strong", {}, headline), make("p", {}, text));
}

/**
 * Shows a message until it is closed or the work changes.
 * @param {string} message
 * @param {"bad" | "plain"} [tone]
 */
export function announce(message, tone = "bad") {
  find("#toast").dataset.tone = tone;
  find("#toast-text").textContent = message;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} [text] */
export const sentence = (text) => (text ? `${capital(text)}.` : "");

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {HTMLSelectElement} list
 * @param {string[]} names
 */
export function offer(list, names) {
  list.append(...names.map((name) => new Option(capital(name), name)));
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
