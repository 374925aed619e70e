// The built page in headless Chromium, and the program to compare with.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const { chromium } = createRequire(new URL("../../src/web/", import.meta.url))("playwright-core");

export const BUILD = process.env.BUILD;
export const PAGE = pathToFileURL(`${BUILD}/tf24.html`).href;
export const PHONE = { width: 320, height: 568 };

export function program(args, lines = []) {
  const input = lines.map((line) => `${line}\n`).join("");
  const { stdout, status } = spawnSync(`${BUILD}/tf24`, [...args, "--json"], { input, encoding: "utf8" });
  assert.ok(status === 0 || status === 1);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function launch() {
  const executablePath = execFileSync("sh", ["-c", 'command -v "${CHROMIUM:-chromium}"'], { encoding: "utf8" }).trim();
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}

/** Gives a `test` whose body gets a fresh page. Any request, dialog, or error in any tab fails it. */
export function pageTests() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return (name, hash, body, { prepare, ...options } = {}) =>
    test(name, async () => {
      const context = await browser.newContext({ locale: "en-GB", ...options });
      const page = await context.newPage();
      const mishaps = [];
      page.setDefaultTimeout(30_000);
      context.on(
        "request",
        (it) => it.url().startsWith(PAGE) || it.url().startsWith("blob:") || mishaps.push(it.url()),
      );
      context.on("weberror", (it) => mishaps.push(it.error()));
      context.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
      page.on("dialog", (dialog) => mishaps.push(dialog.message()));
      try {
        await prepare?.(page);
        await page.goto(PAGE + hash);
        await body(page);
        // The report of an error in the last action may still be on its way.
        await page.waitForTimeout(50);
        assert.deepEqual(mishaps, []);
      } finally {
        await context.close();
      }
    });
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

const MILLISECONDS_OF_DOUBLE_TAP = 550;
const lastTaps = new WeakMap();

/** Like a person, it pauses before it taps another button on the spot of the last one. */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true }).filter({ visible: true });
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const last = lastTaps.get(page);
  if (last && last.name !== name && last.x >= x && last.x <= x + width && last.y >= y && last.y <= y + height)
    await sleep(last.time + MILLISECONDS_OF_DOUBLE_TAP - Date.now());
  await button.click();
  lastTaps.set(page, { name, x: x + width / 2, y: y + height / 2, time: Date.now() });
}

/** Whether all of it is in the window, once any scrolling has been done. */
export async function isInView(locator) {
  await locator.waitFor();
  await locator.page().waitForTimeout(200);
  const { y, height } = await locator.boundingBox();
  return y > -1 && y + height < locator.page().viewportSize().height + 1;
}

/** The text of each page. */
export function pagesOf(pdf) {
  return execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
}

/** What a button puts on the clipboard. */
export async function copyWith(page, name) {
  await page.evaluate(() => (window.navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await press(page, name);
  return page.evaluate(() => window.copied);
}

export function type(page, name, text) {
  return page.locator(`input[name=${name}]:visible`).fill(text);
}
