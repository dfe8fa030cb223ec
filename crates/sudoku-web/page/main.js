// Starts the page, and switches between its three uses.

import { followSelection, resize } from "./board.js";
import { announce, button, find, findAs } from "./dom.js";
import { wireExport } from "./export.js";
import { ask, complain, view } from "./jobs.js";
import { learning } from "./learn.js";
import { showPicker, takeShelf, wireOpening } from "./open.js";
import { showValues, wirePad } from "./pad.js";
import { play } from "./play.js";
import { set } from "./set.js";
import { begin, canRedo, canUndo, follow, hasWork, keep, recall, work } from "./store.js";

/** @type {Record<string, Mode>} */
const modes = { play, set };
let current = "play";

function refresh() {
  const { design } = work();
  find("#title").textContent = design.title || `${design.side}×${design.side} Sudoku`;
  document.title = `${design.title || "Untitled"} · Sudoku`;
  button("#undo").ariaDisabled = String(!canUndo());
  button("#redo").ariaDisabled = String(!canRedo());
  resize(design.side);
  showValues(design.spellings);
  showPicker();
  modes[current].refresh();
}

/** @param {string} name */
function switchTo(name) {
  view.cancel();
  modes[current].leave?.();
  current = name;
  keep("mode", name);
  Object.assign(document.body.dataset, { mode: name, view: name, tool: "" });
  for (const key of Object.keys(modes)) button(`#to-${key}`).ariaPressed = String(key === name);
  refresh();
}

function wireTheme() {
  const [root, system] = [document.documentElement, matchMedia("(prefers-color-scheme: dark)")];
  const apply = (theme = recall("theme") ?? (system.matches ? "dark" : "light")) => {
    root.dataset.theme = theme;
    button("#theme").ariaPressed = String(theme === "dark");
  };
  apply();
  system.onchange = () => apply();
  button("#theme").onclick = () => {
    apply(root.dataset.theme === "dark" ? "light" : "dark");
    keep("theme", root.dataset.theme);
  };
}

async function load() {
  const start = await ask("start", null);
  modes.learn = learning(start);
  wireOpening(start, switchTo);
  wireExport(start);
  // The file of the command line opens once, so that a reload keeps what was done to it.
  if (start.shelf.designs.length > 0 && recall("run") !== start.run) await takeShelf(start.shelf);
  keep("run", start.run);
  if (!hasWork()) await begin(await ask("generate", { side: 9, difficulty: "easy" }));

  follow(refresh);
  followSelection((dragged) => modes[current].select?.(dragged));
  wirePad(() => modes[current]);
  for (const name of Object.keys(modes)) button(`#to-${name}`).onclick = () => switchTo(name);
  switchTo(recall("mode") in modes ? recall("mode") : "play");
}

wireTheme();
button("#toast button").onclick = () => announce("");
button("#help").onclick = () => findAs("#help-dialog", HTMLDialogElement).showModal();
for (const dialog of document.querySelectorAll("dialog")) findAs(".close", HTMLButtonElement, dialog).onclick = () => dialog.close();
load().catch(complain);
