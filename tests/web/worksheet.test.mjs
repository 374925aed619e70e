import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { PAGE, pageTests, press, program, sees, type } from "./support.mjs";

const test = pageTests();

async function puzzles(page) {
  await sees(page, "Answer key");
  return (await page.locator(".posed").allTextContents()).map((text) => text.replace(" →", " ="));
}

test("the link gives the same sheet again, and its key is right", "#worksheet", async (page) => {
  await type(page, "puzzles", "10");
  await page.locator(".worksheet").getByLabel("Level").selectOption("hard");
  await type(page, "title", "<b>5B</b> & 二班 100%");
  await sees(page, "<b>5B</b> & 二班 100%");
  const sheet = await puzzles(page);
  assert.deepEqual(
    program(["rate"], sheet).map(({ level }) => level),
    Array(10).fill("hard"),
  );
  const key = await page.locator(".answers .math").evaluateAll((all) => all.map((it) => it.ariaLabel));
  const records = sheet.map((hand, i) => JSON.stringify({ numbers: hand, answer: key[i] }));
  assert.deepEqual(
    program(["check"], records).map(({ correct }) => correct),
    Array(10).fill(true),
  );
  await page.reload();
  assert.deepEqual(await puzzles(page), sheet);
  await sees(page, "<b>5B</b> & 二班 100%");
  await press(page, "New puzzles");
  assert.notDeepEqual(await puzzles(page), sheet);
});

test("Countdown's tiles bring its rules", "#worksheet?seed=1", async (page) => {
  await page.getByLabel("Cards").selectOption("countdown");
  await sees(page, "Use each number at most once.");
  assert.match((await puzzles(page))[0], /^(\d+ ){6}= \d{3}$/);
});

test("too few puzzles is said", "#worksheet?cards=range&from=4..6&size=2", (page) => sees(page, "There is only one such puzzle"));

test(
  "it prints on A4 and Letter, with the key on a page of its own",
  "",
  async (page) => {
    const crowded = `cards=countdown&size=6&target=100..999&countdown&ordered&level=mixed&title=${"A long title ".repeat(6)}`;
    for (const query of ["", crowded]) {
      await page.goto(`${PAGE}#worksheet?seed=1&puzzles=16&${query}`);
      await sees(page, query ? "A long title" : "Answer key");
      for (const format of ["A4", "Letter"]) {
        const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" });
        const pages = text.split("\f").slice(0, -1);
        assert.deepEqual(
          pages.map((it) => [it.split("→").length - 1, it.includes("Answer key")]),
          [
            [8, false],
            [8, false],
            [0, true],
          ],
        );
        assert.doesNotMatch(text, /New puzzles|licences/);
      }
    }
  },
  { colorScheme: "dark" },
);
