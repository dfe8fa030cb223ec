// The work and its history, kept in the browser.

import { announce } from "./dom.js";
import { complain } from "./jobs.js";

/** The steps of history, each way, that survive a reload. */
const KEPT = 30;

/**
 * What this tab last kept under `key`, or else what any tab did.
 * @param {string} key
 */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`sudoku-1-${key}`) ?? localStorage.getItem(`sudoku-1-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether the browser had room.
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    const text = JSON.stringify(value);
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`sudoku-1-${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {{ past: Work[], now?: Work, future: Work[] }} */
const history = recall("work") ?? { past: [], future: [] };
/** @type {object | undefined} */
let lastGroup;
let queue = Promise.resolve();
let saving = 0;
let listener = () => {};

/** @param {() => void} onChange */
export function follow(onChange) {
  listener = onChange;
}

export const hasWork = () => history.now !== undefined;
export const canUndo = () => history.past.length > 0;
export const canRedo = () => history.future.length > 0;

export function work() {
  if (!history.now) throw new Error("there is no puzzle yet");
  return history.now;
}

/**
 * @param {Design} design
 * @returns {Work}
 */
export function fresh(design) {
  return { design, entries: design.givens.map(() => 0), marks: design.givens.map(() => []) };
}

/**
 * Some changes wait for the server, so all take turns. `step` says whether it changed anything.
 * @param {() => boolean | Promise<boolean>} step
 */
function inTurn(step) {
  const take = async () => {
    if (!(await step())) return;
    announce("");
    listener();
    // Saving would hold up the picture.
    saving ||= setTimeout(save, 500);
  };
  return (queue = queue.then(take).catch(complain));
}

function save() {
  if (!saving) return;
  clearTimeout(saving);
  saving = 0;
  const { past, now, future } = history;
  const isKept = [KEPT, 1].some((count) => keep("work", { past: past.slice(-count), now, future: future.slice(-count) }));
  if (!isKept) announce("The browser cannot keep this work, so it will not survive a reload.");
}

addEventListener("pagehide", save);

/**
 * Makes a change that can be undone. It replaces the last one if both have the same `group`.
 * @param {(work: Work) => Work | Promise<Work>} alter
 * @param {object} [group]
 */
export function change(alter, group) {
  return inTurn(async () => {
    const amends = group !== undefined && group === lastGroup;
    const next = await alter(amends ? history.past[history.past.length - 1] : work());
    if (JSON.stringify(next) === JSON.stringify(history.now)) return false;
    if (!amends) history.past.push(work());
    [history.now, history.future, lastGroup] = [next, [], group];
    return true;
  });
}

/**
 * Turns to another puzzle. One that is still in the history comes back with its entries.
 * @param {Design} design
 */
export function begin(design) {
  if (!history.now) return inTurn(() => Boolean((history.now = fresh(design))));
  return change((now) => {
    const known = [...history.past, now].findLast((work) => work.design.puzzle === design.puzzle);
    return known ? { ...known, design } : fresh(design);
  });
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
function travel(from, to) {
  return inTurn(() => {
    const next = history[from].pop();
    if (!next) return false;
    history[to].push(work());
    [history.now, lastGroup] = [next, undefined];
    return true;
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
