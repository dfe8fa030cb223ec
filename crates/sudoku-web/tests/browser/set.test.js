import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { COMMON_TOOLS, GRID_RULES, RARE_TOOLS } from "../../page/tools.js";
import { command, launch, sample, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** @type {(words: string[], use: Parameters<typeof visit>[2]) => Promise<void>} */
const setting = (words, use) => visit(browser, words, (user) => user.turnTo("set").then(() => use(user)));

test("candidates and the verdict follow each clue, up to a conflict", () =>
  setting([sample("empty2.sudoku")], async (user) => {
    await user.hears("r1c1, candidates 1 2 3 4");
    await user.tick("Cage");
    await user.drag("r1c1 r1c2");
    await user.press("3", "Enter");
    await user.hears("r1c3, candidates 3 4");
    await user.tick("Thermo");
    await user.drag("r1c1 r2c2 r1c3");
    await user.hears("r1c3, candidates 4");
    await user.tick("Where two solutions differ");
    await user.sees("#picture .cells.differing");

    await user.tick("Black dot");
    await user.drag("r2c1 r2c2");
    await user.sees("#set-note", /No solution.*the cage from r1c1 to r1c2/);
    await user.sees("#picture .halo.wrong");
    await user.press("Backspace");
    await user.sees("#set-note", "Several solutions");
    assert.deepEqual(JSON.parse(await user.exported("json")).clues, [
      { rule: "cage", value: 3, cells: ["r1c1", "r1c2"] },
      { rule: "thermo", cells: ["r1c1", "r2c2", "r1c3"] },
    ]);
  }));

test("a line with a diagonal step is drawn by keyboard, and a clue with no meaning is refused", () =>
  setting([sample("empty2.sudoku")], async (user) => {
    await user.tick("Arrow");
    await user.page.focus("#r1c1");
    await user.press("Shift+ArrowRight", "Alt+ArrowRight", "Alt+ArrowDown", "Space", "Enter");
    await user.sees("#clues li", "Arrow from r1c1 to r2c3");
    await user.tick("White dot");
    await user.drag("r4c1 r4c2 r4c3");
    await user.sees("#toast", "needs two cells");
    assert.deepEqual(JSON.parse(await user.exported("json")).clues, [{ rule: "arrow", cells: ["r1c1", "r1c2", "r2c3"] }]);
  }));

test("every tool and every rule of the grid makes its clue", () =>
  setting([sample("empty3.sudoku")], async (user) => {
    const shapes = { difference: 2, ratio: 2, "pair-sum": 2, "greater-than": 2, sandwich: 2, "x-sum": 2, skyscraper: 2 };
    const paths = { quadruple: "r2c1 r2c2 r3c2 r3c1", "little-killer": "r2c1 r3c2" };
    await user.page.uncheck("#candidates");
    for (const summary of ["More clues", "Rules of the whole grid"]) await user.page.getByText(summary).click();
    const isMadeAndUndone = async (rule) => {
      await user.sees("#clues li");
      assert.equal(await user.page.evaluate(async () => (await import("/store.js")).work().design.clues[0].rule), rule);
      await user.press("Control+z");
      await user.sees("#clues summary", "0 clues");
      // A clue outside the grid moves it, so the next drag waits for the new picture.
      await user.sees("#set-note[aria-busy=false]");
    };
    for (const { name, rule, asks } of [...COMMON_TOOLS, ...RARE_TOOLS].filter((tool) => tool.rule)) {
      await user.page.getByLabel(name, { exact: true }).dispatchEvent("click");
      await user.drag(paths[rule] ?? ["r2c1", "r2c2", "r2c3", "r2c4"].slice(0, shapes[rule]).join(" "));
      if (asks) await user.press("5", "Enter");
      await isMadeAndUndone(rule);
    }
    for (const { name, rule } of GRID_RULES) {
      await user.page.getByLabel(name, { exact: true }).dispatchEvent("click");
      await isMadeAndUndone(rule);
    }
  }));

test("boxes are repainted as a jigsaw", () =>
  setting([sample("empty2.sudoku")], async (user) => {
    await user.tick("Region");
    await user.drag("r1c3");
    await user.press("1");
    await user.sees("#set-note", "region 1 has 5, region 2 has 3");
    await user.drag("r2c2");
    await user.press("2");
    await user.sees("#set-note", "Several solutions");
    assert.deepEqual(JSON.parse(await user.exported("json")).houses[0], ["r1c1", "r1c2", "r1c3", "r2c1"]);
    await user.click("Back to boxes");
    await user.sees("#r1c3[data-region='2']");
    assert.equal(JSON.parse(await user.exported("json")).houses, undefined);
  }));

test("the needless clues are those that the command names", () =>
  setting([sample("killer6.txt")], async (user) => {
    const { redundant } = JSON.parse(command(["check", "--minimal", "-f", "json", sample("killer6.txt")]));
    await user.tick("Needless clues");
    await user.sees("#set-note", `can go: ${redundant.join(", ")}.`);
    await user.sees("#picture .halo.needless");
  }));

test("each export holds the puzzle", () =>
  setting([sample("killer6.txt")], async (user) => {
    const solution = command(["solve", sample("killer6.txt"), "-f", "line"]);
    for (const format of ["sudokupad", "text", "fpuzzles", "iss"]) {
      assert.equal(command(["solve", "-f", "line"], await user.exported(format)), solution);
    }
    await user.click("Export");
    for (const [format, start] of [["svg", "<svg"], ["pdf", "%PDF"]]) {
      await user.page.selectOption("#format", format);
      const [file] = await Promise.all([user.page.waitForEvent("download"), user.click("Download")]);
      assert.ok(file.suggestedFilename().endsWith(format) && readFileSync(await file.path(), "latin1").includes(start));
    }
  }));

test("a newer edit cancels the older search, and Stop cancels the newer", () =>
  setting([sample("empty2.sudoku")], async (user) => {
    await user.sees("#set-note", "Several solutions");
    // From here on no search ever answers.
    await user.page.route("**/api/survey", () => {});
    const cancelled = () => user.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/survey"));
    await user.press("1");
    await user.sees("#busy:not([hidden])", "Searching");
    await Promise.all([cancelled(), user.press("2")]);
    await user.sees("#picture .givens", "2");
    await Promise.all([cancelled(), user.click("Stop")]);
    await user.sees("#set-note", "No verdictStopped.");
    await user.page.unroute("**/api/survey");
    await user.click("Look again");
    await user.hears("r1c2, candidates 1 3 4");
  }));

test("Escape drops a half-typed total, and a link carries the title", () =>
  setting([sample("empty2.sudoku")], async (user) => {
    await user.tick("Cage");
    await user.drag("r1c1 r1c2");
    await user.press("1", "Escape");
    await user.drag("r2c1 r2c2");
    await user.press("3", "Enter");
    await user.hears("r2c3, candidates 3 4");
    await user.page.fill("#title-field", 'My "first"');
    await user.sees("#title", 'My "first"');
    assert.match(command(["table", "-c", "id", await user.exported("sudokupad")]), /"My ""first"""/);
  }));
