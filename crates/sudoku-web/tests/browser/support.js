// Starts `sudoku ui` and Chromium. `SUDOKU` names the program, and `CHROMIUM` any browser but the one on the path.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const SUDOKU = resolve(process.env.SUDOKU ?? `${ROOT}/target/release/sudoku`);
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** @param {string} name */
export const sample = (name) => resolve(ROOT, "inputs", name);

/**
 * What the command prints for a puzzle, whatever its exit code.
 * @param {string[]} words
 * @param {string} [input]
 */
export function command(words, input) {
  try {
    return execFileSync(SUDOKU, words, { input, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    return error.stdout + error.stderr;
  }
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: QUIET });
}

/**
 * Serves a page with these arguments, from outside the checkout, and has `use` work on it. It fails if the page
 * throws, or asks another server for anything.
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} words
 * @param {(user: User) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
export async function visit(browser, words, use, device = { viewport: { width: 1280, height: 860 } }) {
  const server = spawn(SUDOKU, ["ui", "--port", "0", "--no-open", ...words], { cwd: tmpdir(), stdio: ["ignore", "pipe", "ignore"] });
  const context = await browser.newContext(device);
  try {
    const lines = createInterface(server.stdout);
    const [url] = await Promise.race([once(lines, "line"), once(lines, "close")]);
    assert.match(url ?? "", /^http:\/\/127\.0\.0\.1:\d+\/$/);
    const [page, faults] = [await context.newPage(), []];
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => request.url().includes(url.slice(0, -1)) || faults.push(request.url()));
    await page.goto(url);
    await page.locator("#picture svg").waitFor();
    await use(new User(page));
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    server.kill();
  }
}

/** What a person does and sees. Each wait is for a condition. */
class User {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  click(name) {
    return this.page.getByRole("button", { name, exact: true }).filter({ visible: true }).last().click();
  }

  /** @param {"play" | "set" | "learn"} mode */
  turnTo(mode) {
    return this.page.click(`#to-${mode}`);
  }

  /** @param {string} label */
  tick(label) {
    return this.page.getByLabel(label, { exact: true }).check();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} cells Their names, with spaces between. */
  async drag(cells) {
    for (const [index, cell] of cells.split(" ").entries()) {
      const { x, y, width, height } = await this.page.locator(`#${cell}`).boundingBox();
      await this.page.mouse.move(x + width / 2, y + height / 2);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** @param {string} text */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} [hasText]
   */
  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor({ state: "attached" });
  }

  /**
   * Waits until a screen reader would say this of a cell.
   * @param {string} start Its name, and what is in it.
   */
  hears(start) {
    return this.sees(`[role=gridcell][aria-label^="${start},"]`);
  }

  /** @param {string} format */
  async exported(format) {
    await this.click("Export");
    await this.page.selectOption("#format", format);
    await this.sees("#save:enabled");
    const text = await this.page.inputValue("#exported");
    await this.click("Close");
    return text;
  }
}
