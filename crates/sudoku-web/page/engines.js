// The engines side by side, and the model that each paradigm is given.

import { button, download, find, hang, input, make, menu, plural, tell } from "./dom.js";
import { view } from "./jobs.js";
import { work } from "./store.js";

const COUNTS = ["variable", "constraint", "node", "decision", "conflict", "revision", "move"];
/** A browser is slow to lay out more. */
const MOST_LINES = 3000;
/** @type {Record<string, string | undefined>} */
const ENDINGS = { sat: "cnf", csp: "mzn", asp: "lp", ilp: "lp" };

/** @param {Start["solvers"]} solvers */
export function listEngines(solvers) {
  const [note, body] = [find("#engines-note"), find("#trials tbody")];
  const waiting = () => solvers.map((solver) => row(solver, { solver: solver.name, status: "" }));
  body.replaceChildren(...waiting());
  find("#times").replaceChildren();
  tell(note, "plain", `${plural(solvers.length, "engine")} in this build`, "Each gets one thread and 5 seconds, and its grid is checked.");
  button("#race").onclick = () => {
    listEngines(solvers);
    const [{ design }, presolve] = [work(), input("#presolve").checked];
    /** @type {Parameters<typeof view.run>[1]} */
    const race = async (ask, report) => {
      /** @type {Trial[]} */
      const trials = [];
      for (const [index, solver] of solvers.entries()) {
        report(`Running ${solver.name}, ${index + 1} of ${solvers.length}`, index / solvers.length);
        trials.push(await ask("trial", { design, solver: solver.name, presolve }));
        body.children[index].replaceWith(row(solver, trials[index]));
      }
      hang(find("#times"), (await ask("chart", trials.filter(({ status }) => status !== "skipped"))).svg);
      conclude(note, trials);
    };
    view.run("Running the engines", race, (why) => tell(note, "doubt", "Not all have run", why));
  };
}

/**
 * @param {Start["solvers"][number]} solver
 * @param {Trial} trial
 */
function row({ name, summary }, trial) {
  const counted = COUNTS.filter((noun) => `${noun}s` in trial).map((noun) => plural(Number(trial[`${noun}s`]), noun));
  const details = trial.status ? (trial.message ?? counted.join(", ")) : summary;
  const cells = [trial.status, trial.time ?? "", details].map((text) => make("td", {}, String(text)));
  return make("tr", {}, make("th", { scope: "row", title: summary }, name), ...cells);
}

/**
 * @param {HTMLElement} note
 * @param {Trial[]} trials
 */
function conclude(note, trials) {
  const answered = trials.filter(({ status }) => status === "solved" || status === "unsolvable");
  const [fastest] = answered.sort((a, b) => Number(a.seconds) - Number(b.seconds));
  const headline = `${answered.length} of ${trials.length} answered`;
  if (new Set(answered.map(({ status }) => status)).size > 1) tell(note, "bad", "The engines disagree", "That is a fault in one of them.");
  else if (fastest) tell(note, "good", headline, `The fastest was ${fastest.solver}, in ${fastest.time}.`);
  else tell(note, "doubt", headline);
}

export function showModel() {
  const [note, save, paradigm] = [find("#model-note"), button("#save-model"), menu("#paradigm").value];
  [find("#model").textContent, save.disabled] = ["", true];
  const write = async (/** @type {Ask} */ ask) => {
    const { text } = await ask("model", { design: work().design, paradigm, presolve: input("#presolve").checked });
    const lines = text.trimEnd().split("\n");
    find("#model").textContent = lines.slice(0, MOST_LINES).join("\n");
    const rest = lines.length > MOST_LINES ? `The first ${plural(MOST_LINES, "line")} are shown, and the download has all.` : "";
    tell(note, "plain", plural(lines.length, "line"), rest || "Its comments explain it.");
    save.onclick = () => download(`${paradigm}-model.${ENDINGS[paradigm]}`, new Blob([text]));
    save.disabled = false;
  };
  view.run("Writing the model", write, (why) => tell(note, "doubt", "No model", why));
}
