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
  const key = await page.locator(".answer").allTextContents();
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

test("a link without an edition keeps its puzzles", "", async (page) => {
  const sheets = {
    "seed=7&puzzles=4": "5 5 11 13 = 24, 4 8 11 13 = 24, 1 2 7 8 = 24, 2 7 8 9 = 24",
    "seed=7&level=hard&puzzles=4": "2 6 9 12 = 24, 6 7 8 9 = 24, 5 6 10 12 = 24, 2 7 8 9 = 24",
    "seed=4&level=mixed&puzzles=6":
      "2 3 3 9 = 24, 3 4 6 12 = 24, 1 2 3 7 = 24, 3 5 7 8 = 24, 5 6 9 13 = 24, 2 5 11 13 = 24",
    "seed=3&cards=countdown&size=6&target=100..999&countdown&level=medium&puzzles=3":
      "3 4 5 8 25 75 = 330, 3 4 7 9 75 100 = 507, 1 2 3 6 8 9 = 157",
    "seed=1&cards=range&from=1..9&size=3&target=6&subset&puzzles=5":
      "1 3 3 = 6, 1 2 5 = 6, 4 6 8 = 6, 2 4 8 = 6, 5 6 9 = 6",
    "seed=2&size=5&target=10..50&no-fractions&level=easy&puzzles=3":
      "1 1 3 6 8 = 18, 1 2 2 10 10 = 30, 1 2 4 6 13 = 21",
  };
  for (const [query, sheet] of Object.entries(sheets)) {
    await page.goto("about:blank");
    await page.goto(`${PAGE}#worksheet?${query}`);
    await type(page, "title", "Another title");
    assert.equal((await puzzles(page)).join(", "), sheet);
    await page.reload();
    assert.equal((await puzzles(page)).join(", "), sheet);
  }
});

test("a new sheet has a steady share of impossible puzzles, and none without a step", "", async (page) => {
  for (const seed of [1, 2, 3]) {
    await page.goto("about:blank");
    await page.goto(
      `${PAGE}#worksheet?seed=${seed}&edition=2&level=mixed&cards=range&size=3&target=9&subset&puzzles=16`,
    );
    const sheet = await puzzles(page);
    assert.equal(program(["--subset"], sheet).filter(({ solvable }) => !solvable).length, 4);
    assert.deepEqual(
      sheet.filter((puzzle) => puzzle.includes("9 ")),
      [],
    );
  }
});

test(
  "the key has each target and nearest value",
  "#worksheet?seed=1&edition=2&level=mixed&closest&target=90..99",
  async (page) => {
    const sheet = await puzzles(page);
    const key = await page.locator(".answers li").allTextContents();
    program(["--closest"], sheet).forEach(({ target, closest }, i) =>
      assert.match(key[i], new RegExp(`^${target} from .* = ${closest ?? target}$`)),
    );
  },
);

test(
  "the first click on Print counts, and the link has the language",
  "#worksheet?seed=1&layout=cards",
  async (page) => {
    await page.evaluate(
      () => (window.print = () => (window.printed = document.querySelectorAll(".cut-out li").length)),
    );
    await type(page, "puzzles", "12");
    await press(page, "Print");
    await page.waitForFunction(() => window.printed === 12);
    await press(page, "中文");
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await sees(page, "参考答案");
  },
);

test("Countdown's tiles add its rules to the others", "#worksheet?seed=1&ordered", async (page) => {
  await page.locator(".worksheet [name=cards]").selectOption("countdown");
  await sees(page, "Keep the numbers in order.");
  await sees(page, "Use each number at most once.");
  assert.match((await puzzles(page))[0], /^(\d+ ){6}= \d{3}$/);
});

test("too few puzzles is said", "#worksheet?cards=range&from=4..6&size=2", (page) =>
  sees(page, "There is only one such puzzle"),
);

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
