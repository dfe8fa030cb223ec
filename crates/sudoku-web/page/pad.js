// Values, from the keyboard and from the buttons beside the grid.

import { release, selection, steer } from "./board.js";
import { button, find, make } from "./dom.js";
import { stopAll } from "./jobs.js";
import { redo, undo, work } from "./store.js";

/** Two digits within so many milliseconds make one number, on a grid that has such values. */
const ONE_NUMBER = 1200;

/** @type {{ text: string, cells: string, time: number, group: object } | undefined} */
let typed;

/** @param {() => Mode} mode */
export function wirePad(mode) {
  // The focus stays on the grid.
  find("#pad").onmousedown = (event) => event.preventDefault();
  find("#values").onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) mode().enter?.(Number(target.value), { pencil: false, group: {} });
  };
  button("#erase").onclick = () => mode().erase?.();
  button("#undo").onclick = undo;
  button("#redo").onclick = redo;
  document.onkeydown = (event) => {
    const isElsewhere = event.target instanceof Element && event.target.closest("dialog, select, .typed, [type=range]");
    if (!isElsewhere && press(event, mode())) event.preventDefault();
  };
}

/** @param {string[]} spellings */
export function showValues(spellings) {
  const values = find("#values");
  if (values.dataset.spellings === spellings.join()) return;
  values.dataset.spellings = spellings.join();
  values.replaceChildren(...spellings.map((text, index) => make("button", { value: String(index + 1) }, text)));
}

/**
 * Says whether the key was ours.
 * @param {KeyboardEvent} event
 * @param {Mode} mode
 */
function press(event, mode) {
  const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  if (isCommand && (key === "z" || key === "y")) {
    (key === "y" || event.shiftKey ? redo : undo)();
  } else if (key === "escape") {
    stopAll();
    release();
    mode.press?.(key);
  } else if (!mode.enter) {
    return false;
  } else if (key.startsWith("arrow") || key === " ") {
    return !document.activeElement?.matches("[type=radio], .note") && steer(event);
  } else if (isCommand || event.altKey || (key === "enter" && document.activeElement?.matches("button, summary, a"))) {
    return false;
  } else if (!mode.press?.(key) && !type(event, mode)) {
    if (!["backspace", "delete", "0", "."].includes(key)) return false;
    mode.erase?.();
  }
  return true;
}

/**
 * Enters the value that a key spells, alone or with the key before it, and says whether there is one.
 * @param {KeyboardEvent} event
 * @param {Mode} mode
 */
function type(event, mode) {
  // Some keyboards need Shift for a digit. On the others, it makes a pencil mark.
  const isPlainDigit = /^\d$/.test(event.key);
  const symbol = isPlainDigit ? event.key : (/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key);
  const [cells, { spellings }] = [selection().join(), work().design];
  const valueOf = (/** @type {string} */ text) =>
    spellings.indexOf(text) + 1 || spellings.findIndex((it) => it.toLowerCase() === text.toLowerCase()) + 1;
  const before = typed?.cells === cells && event.timeStamp - typed.time < ONE_NUMBER ? typed : undefined;
  const { text, group } =
    before && valueOf(before.text + symbol) ? { text: before.text + symbol, group: before.group } : { text: symbol, group: {} };
  if (!valueOf(text)) return false;
  typed = { text, group, cells, time: event.timeStamp };
  mode.enter?.(valueOf(text), { pencil: event.shiftKey && !isPlainDigit, group });
  return true;
}
