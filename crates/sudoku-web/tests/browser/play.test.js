import assert from "node:assert/strict";
import { after, test } from "node:test";

import { command, launch, sample, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Its solution is 4312 1243 2134 3421. */
const SMALL = ".3.2..4..1..3.2.";

test("a puzzle is solved by keyboard alone, through a mistake", () =>
  visit(browser, [SMALL], async (user) => {
    while (!(await user.page.evaluate(() => document.activeElement.role === "gridcell"))) await user.press("Tab");
    await user.press("1", "c");
    await user.sees("#play-note", "Look again at r1c1.");
    await user.sees("#picture .cells.wrong");
    for (const [index, row] of ["4312", "1243", "2134", "3421"].entries()) {
      for (const digit of index % 2 ? [...row].reverse() : row) await user.press(digit, index % 2 ? "ArrowLeft" : "ArrowRight");
      await user.press("ArrowDown");
    }
    await user.sees("#play-note", "Solved");
  }));

test("entries and pencil marks are undone and redone, also after a reload", () =>
  visit(browser, [SMALL], async (user) => {
    await user.drag("r2c1 r2c2 r2c3");
    await user.press("Shift+Digit1", "Shift+Digit2");
    await user.drag("r2c2");
    await user.click("2");
    await user.hears("r2c2, 2");
    await user.page.reload();
    await user.hears("r2c1, pencil marks 1 2");
    await user.hears("r2c3, given 4");
    await user.sees("#picture .entries", "2");
    await user.press("Control+z");
    await user.hears("r2c2, pencil marks 1 2");
    await user.click("Redo");
    await user.hears("r2c2, 2");
  }));

test("a phone plays by touch, and nothing is wider than it", () =>
  visit(
    browser,
    [sample("killer9.txt")],
    async (user) => {
      await user.page.tap("#r5c5");
      await user.page.tap("#pencil");
      await user.page.tap("#values button[value='7']");
      await user.hears("r5c5, pencil marks 7");
      for (const mode of ["play", "set", "learn"]) {
        await user.turnTo(mode);
        assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360);
      }
    },
    { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  ));

test("each press of Hint gives more, and the last fills the cell in", () =>
  visit(browser, [SMALL], async (user) => {
    const { step } = JSON.parse(command(["hint", SMALL, "-f", "json"]));
    await user.click("Hint");
    await user.sees("#play-note p", /^Look at [^.]+\.$/);
    await user.sees("#picture .area");
    assert.equal(await user.page.locator("#picture .placed").count(), 0);
    await user.click("Tell me more");
    await user.sees("#play-note", `Technique: ${step.technique}`);
    await user.click("Tell me more");
    await user.sees("#picture .placed");
    await user.click("Fill it in");
    await user.click("Check");
    await user.sees("#play-note", "No mistakes so far9 cells to go.");
  }));

test("the explanation of a killer is stepped through to its end", () =>
  visit(browser, [sample("killer6.txt")], async (user) => {
    const { steps } = JSON.parse(command(["explain", sample("killer6.txt"), "-f", "json"]));
    await user.click("Explain");
    await user.click("Step");
    await user.sees("#play-note", `Step 2 of ${steps.length}`);
    await user.page.locator("#play-reel input").press("End");
    await user.sees("#play-note", `Solved in ${steps.length} steps`);
    assert.equal(await user.page.locator("#picture .entries text").count(), 36);
  }));

test("the first puzzle stays until a new one is asked for, by size, difficulty and variant", () =>
  visit(browser, [], async (user) => {
    const first = await user.page.textContent("#picture");
    await user.page.reload();
    await user.sees("#picture svg");
    assert.equal(await user.page.textContent("#picture"), first);

    await user.click("New");
    for (const [id, value] of Object.entries({ size: "6", difficulty: "easy", kind: "thermo" })) {
      await user.page.selectOption(`#${id}`, value);
    }
    await user.click("Make one");
    await user.sees("#title", "6×6 easy thermo");
    const text = await user.exported("json");
    assert.equal(JSON.parse(text).puzzle.length, 6);
    assert.equal(JSON.parse(text).clues[0].rule, "thermo");
    assert.match(command(["rate"], text), / easy /);
  }));

test("a bad paste gets the reader's message and leaves the grid, and a good one can be undone", () =>
  visit(browser, [SMALL], async (user) => {
    await user.press("4");
    await user.hears("r1c1, 4");
    await user.paste("1234 .... .... ...9");
    await user.sees("#toast", '"9" is not a value of a 4×4 grid');
    await user.hears("r1c1, 4");
    await user.paste(`1...............\n2...............\n`);
    await user.hears("r1c1, given 1");
    await user.page.selectOption("#picker", { index: 1 });
    await user.hears("r1c1, given 2");
    await user.press("Control+z", "Control+z");
    await user.hears("r1c1, 4");
  }));

test("each puzzle of a file keeps its entries", () =>
  visit(browser, [SMALL], async (user) => {
    await user.paste(`.1..............\n.2..............\n`);
    await user.hears("r1c2, given 1");
    await user.drag("r1c1");
    await user.press("3");
    await user.hears("r1c1, 3");
    await user.page.selectOption("#picker", { index: 1 });
    await user.hears("r1c2, given 2");
    await user.page.selectOption("#picker", { index: 0 });
    await user.hears("r1c1, 3");
  }));

test("a file that cannot be read is an error at the start", () => {
  assert.match(command(["ui", "--no-open", "--port", "0", "no-such-file.txt"]), /^sudoku: no-such-file.txt: cannot open/);
});

test("a dropped file opens, and its title stays text", () =>
  visit(browser, [SMALL], async (user) => {
    const title = "<b>Tom & Jerry</b>";
    await user.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "puzzle.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, `@puzzle ${title}\n@size 4\n@cage 3 r1c1 r1c2\n`);
    await user.sees("#title", title);
    assert.equal(await user.page.locator("b").count(), 0);
    assert.match(await user.exported("svg"), /&lt;b&gt;Tom &amp; Jerry/);
  }));

test("a large grid takes numbers of two digits, or its own symbols", () =>
  visit(browser, [sample("empty4.sudoku")], async (user) => {
    // Both keys come in one go, however slow the machine is.
    await user.page.evaluate(() => {
      for (const key of "12") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    await user.hears("r1c1, 12");
    await user.press("Control+z");
    await user.hears("r1c1, empty");
    await user.paste(command(["convert", SMALL, "-f", "line"]).replace(/\d/g, (digit) => "ABCD"[digit - 1]));
    await user.hears("r1c2, given C");
    await user.press("a", "h");
    await user.sees("#play-note", "r1c1 is not A");
  }));
