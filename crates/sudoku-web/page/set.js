// Set: edits to the puzzle, each followed by its verdict and its true candidates.

import { describe, focusGrid, paint, release, selection, tint, wordsOf } from "./board.js";
import { announce, button, capital, find, input, make, plural, sentence, tell } from "./dom.js";
import { ask, view } from "./jobs.js";
import { change, work } from "./store.js";
import { COMMON_TOOLS, GRID_RULES, RARE_TOOLS } from "./tools.js";

/** The bare grid waits so many milliseconds for its candidates, or it would flicker at each edit. */
const PATIENCE = 120;

const [note, number, title] = [find("#set-note"), input("#number"), input("#title-field")];
let tool = COMMON_TOOLS[0];

/** @type {Mode} */
export const set = {
  refresh() {
    const { design } = work();
    survey(design);
    if (title.value !== design.title && document.activeElement !== title) title.value = design.title;
    if (!document.body.dataset.tool) showTool();
    showClues(design);
    describe(design, () => "");
    tint(() => false);
  },

  enter(value, { group }) {
    const cells = selection();
    if (!tool.rule) edit(() => ({ kind: tool.name === "Region" ? "region" : "givens", cells, value }), group);
    else announce("To enter a value, choose the tool Given.", "plain");
  },

  erase() {
    const cells = selection();
    if (!tool.rule) return set.enter?.(0, { pencil: false, group: {} });
    const isHit = (/** @type {Clue} */ clue) => clue.rule === tool.rule && clue.cells.some((cell) => cells.includes(cell));
    remove(isHit);
  },

  press(key) {
    if (key === "enter" && tool.rule) add();
    else if (key === "escape") number.value = "";
    else if (tool.asks && /^[\d,]$/.test(key)) number.value += key;
    else if (tool.asks && key === "backspace" && number.value) number.value = number.value.slice(0, -1);
    else return false;
    return true;
  },

  select(dragged) {
    if (dragged && tool.rule && !tool.asks && selection().length > 1) add();
  },
};

/**
 * @param {(design: Design) => Edit} plan It sees the puzzle as it is when its turn comes.
 * @param {object} [group]
 */
function edit(plan, group) {
  return change(async (now) => ({ ...now, design: await ask("edit", { design: now.design, edit: plan(now.design) }) }), group);
}

/** @param {(clue: Clue) => boolean} isGone */
function remove(isGone) {
  return edit(({ clues }) => ({ kind: "remove", clues: clues.flatMap((clue, index) => (isGone(clue) ? [index] : [])) }));
}

function add() {
  const [{ rule = "", asks }, cells, text] = [tool, selection(), number.value];
  if (asks && !/^[\d\s,]*$/.test(text)) return announce(`${asks} must be in digits.`);
  const isListed = asks === "Values" && work().design.side < 10;
  const numbers = asks ? (text.match(isListed ? /\d/g : /\d{1,9}/g) ?? []).map(Number) : (tool.numbers ?? []);
  edit(() => ({ kind: "add", rule, cells, numbers }));
  number.value = "";
  release();
  focusGrid();
}

/** @param {Design} design */
function survey(design) {
  const [candidates, differences, needless] = ["#candidates", "#differences", "#needless"].map((id) => input(id).checked);
  const failed = (/** @type {string} */ why) => {
    tell(note, "doubt", note.ariaBusy === "true" ? "No verdict" : (note.firstChild?.textContent ?? ""), why);
    note.append(make("button", { onclick: () => survey(design) }, "Look again"));
    note.ariaBusy = "false";
  };
  note.ariaBusy = "true";
  const look = async (/** @type {Ask} */ ask) => {
    const question = { design, candidates, differences, needless };
    const first = ask("survey", { ...question, glance: true });
    const isLate = await Promise.race([first.then(() => false), new Promise((done) => setTimeout(done, PATIENCE, true))]);
    if (isLate) paint((await ask("draw", { design, entries: [], marks: [] })).svg);
    const found = await first;
    showSurvey(design, found);
    if (!found.final) showSurvey(design, await ask("survey", { ...question, glance: false }));
  };
  view.run("Searching for solutions", look, failed);
}

/**
 * @param {Design} design
 * @param {Survey} found
 */
function showSurvey(design, { svg, status, message, differ = [], redundant, candidates, final }) {
  paint(svg);
  const cells = candidates?.flat() ?? [];
  const spell = (/** @type {number} */ value) => design.spellings[value - 1];
  describe(design, (cell) => (cells[cell]?.length ? `candidates ${cells[cell].map(spell).join(" ")}` : ""));
  const say = (/** @type {string[]} */ ...parts) => [...parts, final ? sentence(message) : "Still searching…"].join(" ").trim();
  if (status === "unique") {
    const spare = redundant?.length ? `Any one of these can go: ${redundant.join(", ")}.` : "Every given and clue is needed.";
    tell(note, "good", "One solution", say(redundant ? spare : ""));
  } else if (status === "multiple") {
    const where = input("#differences").checked ? `: ${differ.join(", ")}` : "";
    tell(note, "doubt", "Several solutions", say(`Two of them differ in ${plural(differ.length, "cell")}${where}.`));
  } else if (status === "unsolvable") {
    tell(note, "bad", "No solution", say());
  } else {
    tell(note, "doubt", status === "unfinished" ? "The regions are unfinished" : "No verdict yet", say());
  }
  note.ariaBusy = "false";
}

function showTool() {
  document.body.dataset.tool = tool.rule ? "clue" : tool.name.toLowerCase();
  find("#tool-help").textContent = tool.help;
  find("#number-field").hidden = !tool.asks;
  find("#number-label").textContent = tool.asks ?? "";
  button("#add").textContent = `Add ${tool.name.length > 1 ? tool.name.toLowerCase() : tool.name}`;
}

/** @param {Design} design */
function showClues({ clues }) {
  const item = (/** @type {Clue} */ clue) => {
    const words = wordsOf(clue);
    const onclick = () => {
      find("#clues summary").focus({ preventScroll: true });
      remove((other) => JSON.stringify(other) === JSON.stringify(clue));
    };
    const [enter, leave] = [() => tint((cell) => clue.cells.includes(cell)), () => tint(() => false)];
    const cross = make("button", { ariaLabel: `Remove the ${words}`, onclick }, "×");
    const row = make("li", {}, make("span", {}, capital(words)), cross);
    for (const type of ["pointerenter", "focusin"]) row.addEventListener(type, enter);
    for (const type of ["pointerleave", "focusout"]) row.addEventListener(type, leave);
    return row;
  };
  find("#clues ul").replaceChildren(...clues.map(item));
  find("#clues summary").textContent = plural(clues.length, "clue");
  for (const { box, is } of switches) box.checked = clues.some(is);
}

/** @param {import("./tools.js").Tool} one */
function chip(one) {
  const onchange = () => {
    [tool, number.value] = [one, ""];
    showTool();
  };
  const radio = make("input", { type: "radio", name: "tool", checked: one === tool, onchange });
  return make("label", { className: "chip", title: one.help }, radio, one.name);
}

const switches = GRID_RULES.map(({ name, rule, value }) => {
  const is = (/** @type {Clue} */ clue) => clue.rule === rule && clue.value === (value ?? null);
  const box = make("input", { type: "checkbox" });
  box.onchange = async () => {
    await (box.checked ? edit(() => ({ kind: "add", rule, cells: [], numbers: value ? [value] : [] })) : remove(is));
    box.checked = work().design.clues.some(is);
  };
  find("#grid-rules").append(make("label", { className: "tick" }, box, name));
  return { box, is };
});

find("#common-tools").append(...COMMON_TOOLS.map(chip));
find("#rare-tools").append(...RARE_TOOLS.map(chip));
find("#shown").onchange = () => survey(work().design);
find("#adder").onsubmit = (event) => {
  event.preventDefault();
  add();
};
button("#boxes").onclick = () => edit(() => ({ kind: "boxes" }));
// All that is typed at one visit to the field is one step to undo.
title.onfocus = () => {
  const visit = {};
  title.oninput = () => {
    const text = title.value;
    change((now) => ({ ...now, design: { ...now.design, title: text } }), visit);
  };
};
