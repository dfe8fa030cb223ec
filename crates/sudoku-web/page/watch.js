// Watching a search: AC-3 or backtracking on the puzzle at hand, or a method for N-Queens.

import { cellOf, describe, paint } from "./board.js";
import { capital, find, findAs, hang, input, make, menu, plural, sentence, tell } from "./dom.js";
import { view } from "./jobs.js";
import { Reel } from "./reel.js";
import { work } from "./store.js";

const [note, counts] = [find("#watch-note"), find("#counts")];
const reel = new Reel(find("#watch-reel"), 16);
const CUT = "The recording ends here, though the search would go on.";

export function stopWatching() {
  reel.unload();
  counts.replaceChildren();
  find("#queens-chart").replaceChildren();
}

/** @param {Record<string, number>} numbers */
function count(numbers) {
  const tile = (/** @type {[string, number]} */ [name, number]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, number.toLocaleString("en")));
  counts.replaceChildren(...Object.entries(numbers).map(tile));
}

/** @param {string} why */
const failed = (why) => tell(note, "doubt", "Nothing to watch", why);

export function watchSearch() {
  const [{ design }, method] = [work(), menu("#method").value];
  const strategy = `${menu("#cell-order").value}:${menu("#value-order").value}`;
  find("#strategy").hidden = method !== "backtrack";
  const record = async (/** @type {Ask} */ ask) => {
    describe(design, () => "");
    paint((await ask("draw", { design, entries: [], marks: [] })).svg);
    const recording = await ask("record", { design, method, strategy, forced: input("#forced").checked });
    if (recording.events.length === 0) return failed(sentence(recording.message ?? recording.status));
    const replay = replayer(recording);
    reel.load(recording.events.length, async (index) => {
      const [event, { domains, placed, undone }] = [recording.events[index], replay(index)];
      const [cell, by] = [event.cell, event.by].map((name) => (name ? cellOf(name) : undefined));
      // AC-3 places nothing, so there a cell with one value left counts as filled.
      const isSettled = (event.depth === 0 && method !== "backtrack") || event.action === "solved";
      const shown = domains.map((left, at) => placed[at] || (isSettled && left.length === 1 && at !== cell ? left[0] : 0));
      const lost = event.by || event.action === "undo" ? event.value : undefined;
      const { svg } = await ask("moment", { design, domains, placed: shown, cell, by, lost });
      paint(svg);
      describe(design, (at) => `values ${domains[at].map((value) => design.spellings[value - 1]).join(" ") || "none"}`);
      const isCut = index === recording.events.length - 1 && !recording.complete;
      const words = sentence(event.text) + (isCut ? ` ${CUT}` : "");
      tell(note, event.action === "solved" ? "good" : "plain", headline(index, recording.events.length), words);
      count({ Depth: event.depth, Nodes: event.nodes, Undone: undone, Revisions: event.revisions });
    });
  };
  view.run("Recording the search", record, failed);
}

/** @type {(index: number, length: number) => string} */
const headline = (index, length) => `Step ${index.toLocaleString("en")} of ${(length - 1).toLocaleString("en")}`;

/**
 * Gives the state after any event, by applying the changes that the recording lists.
 * @param {Recording} recording
 */
function replayer({ start, events }) {
  const rewound = () => ({ next: 0, undone: 0, domains: start.flat(), placed: start.flat().map(() => 0) });
  let state = rewound();
  return (/** @type {number} */ index) => {
    if (index < state.next - 1) state = rewound();
    for (; state.next <= index; state.next++) {
      const { action, cell, value = 0, changes } = events[state.next];
      for (const change of changes) state.domains[cellOf(change.cell)] = change.values;
      if (cell && ["try", "force", "undo"].includes(action)) state.placed[cellOf(cell)] = action === "undo" ? 0 : value;
      if (action === "undo") state.undone++;
    }
    return state;
  };
}

/** @type {Record<string, string | undefined>} */
const QUEENS_WORDS = {
  start: "The first board.",
  move: "A move.",
  restart: "Stuck, so it starts again from a random board.",
  place: "A queen is placed.",
  undo: "The next column has no safe square, so a queen is taken back.",
  generation: "The best board of a new generation.",
};

export function watchQueens() {
  const [size, seed, restarts] = ["#queens-size", "#seed", "#restarts"].map((id) => input(id).valueAsNumber);
  if (!findAs("#queens-options", HTMLFormElement).reportValidity()) return failed("Choose the numbers first.");
  const record = async (/** @type {Ask} */ ask) => {
    const run = await ask("queens", { size, seed, restarts, method: menu("#queens-method").value });
    const queens = [...hang(find("#chessboard"), run.svg).querySelectorAll("use")];
    if (run.chart) hang(find("#queens-chart"), run.chart);
    reel.load(run.frames.length, (index) => {
      const { action, step, conflicts, board, attackers } = run.frames[index];
      queens.forEach((queen, column) => {
        queen.setAttribute("visibility", column < board.length ? "visible" : "hidden");
        queen.setAttribute("y", String(100 * (board[column] ?? 0)));
        queen.setAttribute("href", attackers.includes(column) ? "#attacker" : "#queen");
      });
      find("#chessboard").ariaLabel = `The rows of the queens: ${board.map((row) => row + 1).join(", ") || "none yet"}`;
      const isSolved = action === "end" && conflicts === 0 && board.length === size;
      const end = isSolved ? "Solved: no queen attacks another." : `It ends with ${plural(conflicts, "conflict")}.`;
      const isCut = index === run.frames.length - 1 && !run.complete;
      const words = (action === "end" ? end : (QUEENS_WORDS[action] ?? capital(action))) + (isCut ? ` ${CUT}` : "");
      tell(note, isSolved ? "good" : "plain", headline(index, run.frames.length), words);
      count({ Queens: board.length, Conflicts: conflicts, Work: step });
    });
  };
  view.run("Recording the search", record, failed);
}
