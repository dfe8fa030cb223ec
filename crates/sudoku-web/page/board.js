// The grid: the server's picture, under a layer of cells to select and to read aloud.

import { find, hang, input, make } from "./dom.js";

const frame = find("#picture");
const layer = find("#cells");
const several = input("#several");
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

let side = 0;
/** @type {HTMLElement[]} */
let cells = [];
/** @type {number[]} The selected cells, in the order that they were picked. */
let path = [];
let cursor = 0;
/** @type {{ x: number, y: number, hasMoved: boolean } | undefined} */
let drag;
/** @type {(dragged: boolean) => void} */
let listener = () => {};

/** @param {typeof listener} onSelect */
export function followSelection(onSelect) {
  listener = onSelect;
}

export const selection = () => [...path];
export const focusGrid = () => cells[cursor].focus({ preventScroll: true });

/** @param {number} cell */
export const nameOf = (cell) => `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;

/** @param {string} name */
export function cellOf(name) {
  const [row, column] = name.slice(1).split("c").map(Number);
  return (row - 1) * side + column - 1;
}

/** @param {number} newSide */
export function resize(newSide) {
  if (newSide === side) return;
  [side, cursor, path] = [newSide, 0, [0]];
  cells = Array.from({ length: side * side }, (_, cell) => make("div", { role: "gridcell", id: nameOf(cell) }));
  const row = (/** @type {number} */ index) => make("div", { role: "row" }, ...cells.slice(index * side, (index + 1) * side));
  layer.replaceChildren(...Array.from({ length: side }, (_, index) => row(index)));
  find("#board").style.setProperty("--side", String(side));
  find("#board").classList.toggle("large", side > 16);
  mark();
}

/** @param {string} svg */
export function paint(svg) {
  const picture = hang(frame, svg);
  const { width, height } = picture.viewBox.baseVal;
  const share = (/** @type {string} */ key, /** @type {number} */ whole) => `${(100 * Number(picture.dataset[key])) / whole}%`;
  layer.style.left = share("gridX", width);
  layer.style.top = share("gridY", height);
  layer.style.width = share("gridSize", width);
  layer.style.height = share("gridSize", height);
}

/**
 * Gives each cell its words, for a screen reader.
 * @param {Design} design
 * @param {(cell: number) => string} content What is in a cell that has no given.
 */
export function describe(design, content) {
  /** @type {string[][]} */
  const clues = cells.map(() => []);
  for (const clue of design.clues) for (const cell of new Set(clue.cells)) clues[cell].push(wordsOf(clue));
  cells.forEach((element, cell) => {
    const [given, region] = [design.givens[cell], design.regions[cell]];
    const words = given ? `given ${design.spellings[given - 1]}` : content(cell) || "empty";
    update(element, "aria-label", [nameOf(cell), words, ...clues[cell], ...(region ? [`region ${region}`] : [])].join(", "));
    update(element, "data-region", String(region || ""));
  });
}

/**
 * Even a write that changes nothing costs the browser work, in every cell at every key.
 * @type {(element: Element, attribute: string, value: string) => void}
 */
function update(element, attribute, value) {
  if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}

/** @param {Clue} clue */
export function wordsOf({ text, value, values }) {
  const numbers = value ?? values?.join(" ");
  return text.replace(/^the /, "") + (numbers === undefined ? "" : ` (${numbers})`);
}

/**
 * Tints some cells, and no others.
 * @param {(cell: number) => boolean} isTinted
 */
export function tint(isTinted) {
  cells.forEach((element, cell) => element.classList.toggle("tinted", isTinted(cell)));
}

/** Leaves only the cell at the cursor selected, or none while several are being picked. */
export function release() {
  select(several.checked ? [] : [cursor]);
}

/** @param {number} cell */
export function point(cell) {
  cursor = cell;
  select([cell]);
}

/** @param {number[]} next */
function select(next) {
  path = next;
  mark();
  listener(false);
}

function mark() {
  const order = new Map(path.map((cell, index) => [cell, index + 1]));
  cells.forEach((element, cell) => {
    update(element, "aria-selected", String(order.has(cell)));
    update(element, "tabindex", cell === cursor ? "0" : "-1");
    update(element, "data-order", String((path.length > 1 && order.get(cell)) || ""));
  });
}

const toggled = () => (path.includes(cursor) ? path.filter((cell) => cell !== cursor) : [...path, cursor]);

/** Going back along the path shortens it. */
function extended() {
  if (path[path.length - 2] === cursor) return path.slice(0, -1);
  return path.includes(cursor) ? path : [...path, cursor];
}

/**
 * Moves or selects by a key, and says whether it was one for that.
 * @param {KeyboardEvent} event
 */
export function steer(event) {
  const arrow = ARROWS[event.key];
  if (arrow) {
    const within = (/** @type {number} */ line) => Math.min(Math.max(line, 0), side - 1);
    cursor = within(Math.floor(cursor / side) + arrow[0]) * side + within((cursor % side) + arrow[1]);
    const keeps = event.ctrlKey || event.metaKey || event.altKey || several.checked;
    select(event.shiftKey ? extended() : keeps ? path : [cursor]);
    cells[cursor].focus();
  } else if (event.key === " " && layer.contains(document.activeElement)) {
    select(toggled());
  } else {
    return false;
  }
  return true;
}

/**
 * The cell at a point of the window, and how far that is from its middle, in cells.
 * @param {number} x
 * @param {number} y
 */
function locate(x, y) {
  const box = layer.getBoundingClientRect();
  const [column, row] = [((x - box.left) / box.width) * side, ((y - box.top) / box.height) * side];
  if (Math.min(column, row) < 0 || Math.max(column, row) >= side) return undefined;
  return { cell: Math.floor(row) * side + Math.floor(column), off: Math.hypot((column % 1) - 0.5, (row % 1) - 0.5) };
}

layer.addEventListener("pointerdown", (event) => {
  const hit = locate(event.clientX, event.clientY);
  if (!hit || event.button !== 0) return;
  layer.setPointerCapture(event.pointerId);
  drag = { x: event.clientX, y: event.clientY, hasMoved: false };
  cursor = hit.cell;
  select(event.shiftKey || event.ctrlKey || event.metaKey || several.checked ? toggled() : [cursor]);
  focusGrid();
});

layer.addEventListener("pointermove", (event) => {
  if (!drag) return;
  const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
  // A quick stroke skips cells, and a diagonal one brushes the corners of those beside it.
  const samples = Math.ceil(Math.hypot(across, down) / 3);
  for (let sample = 1; sample <= samples; sample++) {
    const hit = locate(drag.x + (across * sample) / samples, drag.y + (down * sample) / samples);
    if (!hit || hit.off > 0.44 || hit.cell === cursor) continue;
    [cursor, drag.hasMoved] = [hit.cell, true];
    select(extended());
  }
  [drag.x, drag.y] = [event.clientX, event.clientY];
});

layer.onpointerup = () => {
  const hasMoved = drag?.hasMoved;
  drag = undefined;
  focusGrid();
  if (hasMoved && !several.checked) listener(true);
};

layer.onpointercancel = () => (drag = undefined);
several.onchange = release;
