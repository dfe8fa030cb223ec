// Play: entries, pencil marks, checks, hints and the explanation.

import { describe, paint, point, selection, tint } from "./board.js";
import { button, find, input, plural, sentence, tell } from "./dom.js";
import { view } from "./jobs.js";
import { Reel } from "./reel.js";
import { change, fresh, work } from "./store.js";

const note = find("#play-note");
const [pencil, hintButton, explainButton] = [input("#pencil"), button("#hint"), button("#explain")];
const reel = new Reel(find("#play-reel"), 1);

/** @type {Hints & { next: number } | undefined} The hints for the grid as it stands. */
let hints;
let isExplaining = false;

/** @type {Mode} */
export const play = {
  refresh() {
    reset();
    const { design, entries, marks } = work();
    const spell = (/** @type {number} */ value) => design.spellings[value - 1];
    describe(design, (cell) =>
      entries[cell] ? spell(entries[cell]) : marks[cell].length > 0 ? `pencil marks ${marks[cell].map(spell).join(" ")}` : "",
    );
    tintAlike();
    const empty = design.givens.filter((given, cell) => !given && !entries[cell]).length;
    tell(note, "plain", `${plural(empty, "cell")} to fill`, "Pick a cell, then a value. Shift makes a pencil mark.");
    if (empty === 0 && !design.givens.every(Boolean)) check();
    else view.run("Drawing", async (ask) => paint((await ask("draw", work())).svg));
  },

  leave: reset,
  select: tintAlike,

  enter(value, { pencil: isShifted, group }) {
    const [cells, isMark] = [selection(), isShifted !== pencil.checked];
    change((now) => (isMark ? withMark : withEntry)(now, open(now, cells), value), group);
  },

  erase() {
    const cells = selection();
    // An entry hides the pencil marks under it, and goes first.
    change((now) =>
      cells.some((cell) => now.entries[cell])
        ? { ...now, entries: replaced(now.entries, cells, () => 0) }
        : { ...now, marks: replaced(now.marks, cells, () => []) },
    );
  },

  press(key) {
    const control = { p: pencil, h: hintButton, c: button("#check") }[key];
    const isValue = work().design.spellings.some((text) => text.toLowerCase() === key);
    if (!control || isValue) return false;
    control.click();
    return true;
  },
};

function reset() {
  reel.unload();
  [hints, isExplaining] = [undefined, false];
  [hintButton.textContent, explainButton.textContent] = ["Hint", "Explain"];
}

function tintAlike() {
  const { design, entries } = work();
  const valueOf = (/** @type {number} */ cell) => design.givens[cell] || entries[cell];
  const cells = selection();
  tint((cell) => !isExplaining && cells.length === 1 && valueOf(cell) > 0 && valueOf(cell) === valueOf(cells[0]));
}

/**
 * @template T
 * @param {T[]} all
 * @param {number[]} cells
 * @param {(old: T) => T} replace
 */
function replaced(all, cells, replace) {
  const chosen = new Set(cells);
  return all.map((old, cell) => (chosen.has(cell) ? replace(old) : old));
}

/** @type {(now: Work, cells: number[]) => number[]} */
const open = (now, cells) => cells.filter((cell) => !now.design.givens[cell]);

/** @type {(now: Work, cells: number[], value: number) => Work} */
const withEntry = (now, cells, value) => ({ ...now, entries: replaced(now.entries, cells, () => value) });

/**
 * Adds the mark to the cells, or takes it away if all have it.
 * @type {typeof withEntry}
 */
function withMark(now, cells, value) {
  const empty = cells.filter((cell) => !now.entries[cell]);
  const added = empty.every((cell) => now.marks[cell].includes(value)) ? [] : [value];
  const marks = replaced(now.marks, empty, (old) => [...old.filter((it) => it !== value), ...added].sort((a, b) => a - b));
  return { ...now, marks };
}

function check() {
  reset();
  view.run("Checking", async (ask) => {
    // The check may be slow or refused, and the last entry must show all the same.
    paint((await ask("draw", work())).svg);
    const { status, svg, wrong, empty, message } = await ask("check", work());
    paint(svg);
    if (status === "correct") tell(note, "good", "Solved", "Every cell is right.");
    else if (status === "incomplete") tell(note, "good", "No mistakes so far", `${plural(empty ?? 0, "cell")} to go.`);
    else if (status === "wrong") tell(note, "bad", plural(wrong.length, "mistake"), `Look again at ${wrong.join(", ")}.`);
    else tell(note, "doubt", "Not checked", sentence(message));
  });
}

function hint() {
  if (!hints) {
    reset();
    view.run("Looking for a hint", async (ask) => {
      hints = { ...(await ask("hint", work())), next: 0 };
      hint();
    });
    return;
  }
  const { frames, placed, next, wrong } = hints;
  if (next === frames.length && placed) {
    point(placed.cell);
    change((now) => withEntry(now, [placed.cell], placed.value));
    return;
  }
  const index = next % frames.length;
  hints.next = index + 1;
  paint(frames[index].svg);
  const headline = wrong ? "First, a correction" : frames.length > 1 ? `Hint ${index + 1} of ${frames.length}` : "Hint";
  tell(note, wrong ? "bad" : "hint", headline, frames[index].text);
  hintButton.textContent = hints.next < frames.length ? "Tell me more" : placed ? "Fill it in" : "Hint";
}

function explain() {
  if (isExplaining) return play.refresh();
  reset();
  const { design } = work();
  view.run("Working out every step", async (ask) => {
    let { frames } = await ask("explain", { design, from: 0 });
    [isExplaining, explainButton.textContent] = [true, "Back to my grid"];
    tintAlike();
    reel.load(frames.length, async (index) => {
      if (!frames[index].svg) {
        await view.run("Drawing more steps", async (ask) => {
          ({ frames } = await ask("explain", { design, from: Math.max(0, index - 3) }));
        });
      }
      const { svg, text } = frames[index];
      if (!svg) return reel.pause();
      paint(svg);
      const isLast = index === frames.length - 1;
      tell(note, isLast ? "plain" : "hint", isLast ? "The end" : `Step ${index + 1} of ${frames.length - 1}`, text);
    });
  });
}

button("#check").onclick = check;
hintButton.onclick = hint;
explainButton.onclick = explain;
button("#restart").onclick = () => change(({ design }) => fresh(design));
