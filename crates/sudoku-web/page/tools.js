// What a setter can draw. `rule` is the name in a puzzle file.

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} help
 * @property {string} [rule]
 * @property {number[]} [numbers] Those that it always has.
 * @property {string} [asks] The label of a number that the setter gives.
 */

const LINE = "Drag along the line.";
const PAIR = "Drag across two neighbours.";
const OUTSIDE = "Drag inwards from the border over two cells, type the number, and press Enter.";

/** @type {Tool[]} */
export const COMMON_TOOLS = [
  { name: "Given", help: "Pick a cell, then a value." },
  { name: "Region", help: "Pick cells, then the number of their region." },
  { name: "Cage", rule: "cage", asks: "Total", help: "Drag over the cells, type any total, and press Enter." },
  { name: "Thermo", rule: "thermo", help: "Drag from the bulb. Values rise along it." },
  { name: "Arrow", rule: "arrow", help: "Drag from the circle. The shaft adds up to it." },
  { name: "White dot", rule: "difference", numbers: [1], help: `${PAIR} They differ by 1.` },
  { name: "Black dot", rule: "ratio", numbers: [2], help: `${PAIR} One is twice the other.` },
  { name: "Renban", rule: "renban", help: `${LINE} Its values are consecutive, in any order.` },
  { name: "Whisper", rule: "whisper", help: `${LINE} Each step is at least half the side.` },
];

/** @type {Tool[]} */
export const RARE_TOOLS = [
  { name: "X", rule: "pair-sum", numbers: [10], help: `${PAIR} They add up to 10.` },
  { name: "V", rule: "pair-sum", numbers: [5], help: `${PAIR} They add up to 5.` },
  { name: "Greater than", rule: "greater-than", help: "Drag from the greater cell to its neighbour." },
  { name: "Palindrome", rule: "palindrome", help: `${LINE} It reads the same from both ends.` },
  { name: "Between", rule: "between", help: `${LINE} Its values lie between those of its ends.` },
  { name: "Lockout", rule: "lockout", help: `${LINE} Its values lie outside the range of its ends.` },
  { name: "Region sum", rule: "region-sum", help: `${LINE} It has the same total in each region.` },
  { name: "Zipper", rule: "zipper", help: `${LINE} Mirrored cells have one total.` },
  { name: "Nabner", rule: "nabner", help: `${LINE} No two values are equal or consecutive.` },
  { name: "Entropic", rule: "entropic", help: `${LINE} Any three in a row are low, middle and high.` },
  { name: "Modular", rule: "modular", help: `${LINE} Any three in a row differ modulo 3.` },
  { name: "Slow thermo", rule: "slow-thermo", help: "Drag from the bulb. Values never fall along it." },
  { name: "Double arrow", rule: "double-arrow", help: `${LINE} Its ends add up to the same as the rest.` },
  { name: "Pill arrow", rule: "pill", help: "Drag from the pill. Its two digits are the total of the shaft." },
  { name: "Odd", rule: "odd", help: "Pick cells, and press Enter." },
  { name: "Even", rule: "even", help: "Pick cells, and press Enter." },
  { name: "Maximum", rule: "maximum", help: "Pick cells, and press Enter. Each exceeds its neighbours." },
  { name: "Minimum", rule: "minimum", help: "Pick cells, and press Enter. Each is below its neighbours." },
  { name: "Extra region", rule: "extra-region", help: "Drag over the cells. They all differ." },
  { name: "Quadruple", rule: "quadruple", asks: "Values", help: "Drag over a 2×2 block, type its values, and press Enter." },
  { name: "Sandwich", rule: "sandwich", asks: "Total", help: OUTSIDE },
  { name: "X-sum", rule: "x-sum", asks: "Total", help: OUTSIDE },
  { name: "Skyscraper", rule: "skyscraper", asks: "Count", help: OUTSIDE },
  { name: "Little killer", rule: "little-killer", asks: "Total", help: OUTSIDE.replace("inwards", "diagonally") },
];

/** @type {{ name: string, rule: string, value?: number }[]} */
export const GRID_RULES = [
  { name: "Diagonal ╱", rule: "diagonal+" },
  { name: "Diagonal ╲", rule: "diagonal-" },
  { name: "Anti-knight", rule: "antiknight" },
  { name: "Anti-king", rule: "antiking" },
  { name: "Windoku", rule: "windoku" },
  { name: "Disjoint groups", rule: "disjoint" },
  { name: "No other white dots", rule: "no-difference", value: 1 },
  { name: "No other black dots", rule: "no-ratio", value: 2 },
  { name: "No other X", rule: "no-sum", value: 10 },
  { name: "No other V", rule: "no-sum", value: 5 },
];
