// Measures the time from an edit of a killer to its candidates on screen: `node latency.js FILE...`.
// Each clue is taken out and put back, and then all are taken out, one by one.

import { resolve } from "node:path";

import { launch, visit } from "./support.js";

/** Runs in the page. A time ends after the frame that shows the whole result. */
async function edit() {
  const note = document.querySelector("#set-note");
  const time = (control) =>
    new Promise((done) => {
      const began = performance.now();
      const observer = new MutationObserver(() => {
        if (note.ariaBusy === "true" || note.textContent.includes("Still searching")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
      });
      observer.observe(note, { childList: true });
      control.click();
    });
  const [crosses, undo] = [() => document.querySelectorAll("#clues button"), document.querySelector("#undo")];
  const times = { "one cage out, and back": [], "all out, one by one": [] };
  const [single, stripped] = Object.values(times);
  for (let clue = 0; clue < crosses().length; clue++) single.push(await time(crosses()[clue]), await time(undo));
  while (crosses().length > 0) stripped.push(await time(crosses()[0]));
  return times;
}

const [browser, all] = [await launch(), {}];
for (const file of process.argv.slice(2)) {
  await visit(browser, [resolve(file)], async (user) => {
    await user.turnTo("set");
    await user.sees("#set-note[aria-busy=false]");
    for (const [kind, times] of Object.entries(await user.page.evaluate(edit))) (all[kind] ??= []).push(...times);
  });
}
await browser.close();
for (const [kind, times] of Object.entries(all)) {
  const at = (share) => times.sort((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(0);
  const quick = times.filter((time) => time < 100).length;
  console.log(`${kind}: median ${at(0.5)} ms, 90th percentile ${at(0.9)}, worst ${at(1)}; ${quick} of ${times.length} under 100`);
}
