import assert from "node:assert/strict";
import { after, test } from "node:test";

import { command, launch, sample, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** @type {(words: string[], use: Parameters<typeof visit>[2]) => Promise<void>} */
const learning = (words, use) => visit(browser, words, (user) => user.turnTo("learn").then(() => use(user)));

test("AC-3 is stepped, played, paused and wound back", () =>
  learning([sample("easy3.sudoku")], async (user) => {
    await user.click("Step");
    await user.sees("#watch-note", /Step 1 of.*Revise r\dc\d against r\dc\d: remove \d/);
    await user.sees("#picture .removed");
    await user.page.selectOption("#watch-reel select", "1");
    await user.page.click("#watch-reel .toggle");
    await user.sees("#watch-note", /Step [2-9]\d* of/);
    await user.click("Pause");
    await user.page.selectOption("#watch-reel select", "2000");
    await user.page.click("#watch-reel .toggle");
    await user.sees("#watch-note", /Step (\d+) of \1\D/);
    const { solution, stats } = JSON.parse(command(["solve", "-s", "ac3", "-f", "json", sample("easy3.sudoku")]));
    await user.sees("#counts", `Revisions${stats.revisions.toLocaleString("en")}`);
    const entries = await user.page.locator("#picture .entries text").allTextContents();
    const givens = JSON.parse(command(["convert", "-f", "json", sample("easy3.sudoku")])).puzzle.flat();
    assert.deepEqual(entries.map(Number), solution.flat().filter((_, cell) => !givens[cell]));
    await user.page.locator("#watch-reel input").press("Home");
    await user.sees("#counts", "Revisions0");
  }));

test("backtracking follows the chosen strategy", () =>
  learning([sample("empty2.sudoku")], async (user) => {
    await user.page.selectOption("#method", "backtrack");
    for (const [order, first] of [["descending", 4], ["ascending", 1]]) {
      await user.page.selectOption("#value-order", order);
      await user.click("Step");
      await user.sees("#watch-note", new RegExp(`Try +r1c1 = ${first}`));
      await user.sees("#picture .entries", String(first));
    }
  }));

test("N-Queens by backtracking ends on the first solution", () =>
  learning([sample("empty2.sudoku")], async (user) => {
    await user.tick("N-Queens");
    await user.page.locator("#watch-reel input:visible").press("End");
    await user.sees("#watch-note", "Solved");
    await user.sees("#chessboard[aria-label$='1, 5, 8, 6, 3, 7, 2, 4']");
    await user.sees("#queens-chart svg");
    await user.page.selectOption("#queens-method", "steepest");
    await user.sees("#chessboard use[href='#attacker']");
  }));

test("all engines run on a killer, and each paradigm's model is the command's", () =>
  learning([sample("killer6.txt")], async (user) => {
    await user.sees("#watch-note", "Nothing to watch");
    await user.tick("Engines");
    await user.click("Run all engines");
    await user.sees("#times svg", "prop");
    await user.sees("#trials tr", /^propsolved/);
    await user.sees("#trials tr", /^ac3skipped/);
    assert.equal(await user.page.locator("#trials td", { hasText: /^failed$/ }).count(), 0);

    await user.tick("Models");
    for (const [paradigm, format] of Object.entries({ sat: "dimacs", asp: "asp", ilp: "lp", csp: "minizinc" })) {
      await user.page.selectOption("#paradigm", paradigm);
      await user.sees("#save-model:enabled");
      const [shown, whole] = [await user.page.textContent("#model"), command(["export", "--to", format, "--no-presolve", sample("killer6.txt")])];
      assert.ok(shown.length > 500 && whole.startsWith(shown), paradigm);
    }
  }));
