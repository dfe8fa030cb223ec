// Calls to the server. Hanging up on one stops its job there.

import { announce, button, capital, find, findAs } from "./dom.js";

/**
 * @param {AbortSignal} [signal]
 * @returns {Ask}
 */
function asking(signal) {
  return async (name, question) => {
    const body = question instanceof Blob ? question : JSON.stringify(question);
    const response = await fetch(`/api/${name}`, { method: "POST", body, signal }).catch(() => {
      signal?.throwIfAborted();
      throw new Error("the server does not answer. Is `sudoku ui` still running? Your work is kept");
    });
    const answer = await response.json();
    signal?.throwIfAborted();
    if (!response.ok) throw new Error(answer.message);
    return answer;
  };
}

export const ask = asking();

/** @param {unknown} error */
export const messageOf = (error) => capital(error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const complain = (error) => announce(messageOf(error));

/**
 * @typedef {object} Job
 * @property {AbortController} control
 * @property {string} label
 * @property {number} began
 * @property {number} [share] How much of it is done, if that is known.
 * @property {(why: string) => void} failed
 */

/** @type {Set<Job>} */
const running = new Set();

/** Runs one job at a time: a newer one cancels the older. */
class Lane {
  /** @type {Job | undefined} */
  #job;

  /**
   * @param {string} label What to call it if it takes long.
   * @param {(ask: Ask, report: (label: string, share: number) => void) => Promise<void>} work
   * @param {(why: string) => void} [failed] Hears of an error or of Stop, but not of a newer job.
   */
  async run(label, work, failed = announce) {
    this.cancel();
    /** @type {Job} */
    const job = { control: new AbortController(), label, began: performance.now(), failed };
    running.add((this.#job = job));
    setTimeout(showProgress, 400);
    try {
      await work(asking(job.control.signal), (label, share) => Object.assign(job, { label, share }));
    } catch (error) {
      if (!job.control.signal.aborted) failed(messageOf(error));
    } finally {
      running.delete(job);
      showProgress();
    }
  }

  cancel() {
    this.#job?.control.abort();
  }
}

/** For whatever fills the stage. */
export const view = new Lane();
/** For opening and exporting. */
export const errand = new Lane();

let ticker = 0;

function showProgress() {
  const age = (/** @type {Job} */ job) => (performance.now() - job.began) / 1000;
  const job = [...running].find((job) => age(job) > 0.35);
  find("#busy").hidden = !job;
  clearTimeout(ticker);
  if (running.size > 0) ticker = setTimeout(showProgress, 200);
  if (!job) return;
  const [bar, label] = [findAs("#busy progress", HTMLProgressElement), find("#busy-label")];
  if (label.textContent !== job.label) label.textContent = job.label;
  find("#busy-time").textContent = `${Math.floor(age(job))} s`;
  if (job.share === undefined) bar.removeAttribute("value");
  else bar.value = job.share;
}

export function stopAll() {
  for (const job of running) {
    if (job.control.signal.aborted) continue;
    job.control.abort();
    job.failed("Stopped.");
  }
}

button("#stop").onclick = stopAll;
