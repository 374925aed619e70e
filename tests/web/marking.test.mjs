import assert from "node:assert/strict";
import { copyWith, isInView, pagesOf, pageTests, PHONE, press, sees } from "./support.mjs";

const test = pageTests();

// Its puzzles are 5 5 11 13, 4 8 11 13, 1 2 7 8 and 2 7 8 9.
const SHEET = "#worksheet?seed=7&puzzles=4";
const RIGHT = ["5-5+11+13", "(13-11)*(4+8)", "(1+7)*2+8", "(7+9)×2−8"];

async function paste(page, rows) {
  await press(page, "Mark answers");
  await page.locator("[name=cells]").fill(rows.map((row) => `${row.join("\t")}\r\n`).join(""));
}

async function grid(page) {
  await page.locator(".marks").waitFor();
  const textOf = (rows) => rows.map((row) => Array.from(row.cells, (cell) => cell.textContent).join(" "));
  return page.locator(".marks tbody tr").evaluateAll(textOf);
}

test(
  "a form's answers are marked, and stay text",
  SHEET,
  async (page) => {
    await paste(page, [
      ["Timestamp", "Email", "Your name", "1", "2", "3", "4", "Comments"],
      ["3/8/2027 9:01", "a@example.org", "<b>Ann</b>", ...RIGHT, "fun"],
      ["3/8/2027 9:02", "b@example.org", "=1+1", "", '"13-11=2\n4+8=12\n2*12=24"', "=1+2+7+8", "no solution", ""],
    ]);
    assert.deepEqual(await grid(page), ["<b>Ann</b> 4 ✓ ✓ ✓ ✓", "=1+1 1 – ✓ ✗ ✗", "Total 5 1 2 1 1"]);
    await sees(page, "Names are taken from column C, and answers from D to G.");
    await sees(page, "Wrong value. It makes 18, not 24.");
    assert.ok(await isInView(page.getByRole("button", { name: "Print the marks" })));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);

    const copied = await copyWith(page, "Copy for a spreadsheet");
    assert.match(copied, /^"'=1\+1"\t1\t\t1\t0\t0\t/m);
    assert.doesNotMatch(copied, /(^|\t)"?[-=+@<(]/m);
    const kept = await page.evaluate(
      () => window.location.href + JSON.stringify([localStorage, window.sessionStorage]),
    );
    assert.doesNotMatch(kept, /Ann|13-11/);

    await page.locator("[name=name]").selectOption("1");
    await page.locator("[name=firstAnswer]").selectOption("4");
    await sees(page, "Are these the right columns");
    assert.match((await grid(page))[0], /^a@example.org 0/);
  },
  { viewport: PHONE },
);

test("other shapes of table give the same marks", SHEET, async (page) => {
  const tables = [
    [["Ann", ...RIGHT]],
    [["7", "Ann", ...RIGHT], [""]],
    [
      ["班级", "姓名", "第1题", "第2题", "第3题", "第4题"],
      ["五班", "Ann", ...RIGHT],
    ],
    [["Ann", ...RIGHT.flatMap((answer) => [answer, "0", ""])]],
  ];
  for (const table of tables) {
    await paste(page, table);
    assert.equal((await grid(page)).join(), "Ann 4 ✓ ✓ ✓ ✓,Total 4 1 1 1 1");
  }
});

test("what cannot be marked is said", SHEET, async (page) => {
  const tables = {
    "These are not cells": [["Ann, 1+2, 3+4"]],
    "Row 1 has a cell that starts with a quotation mark": [
      ["Ann", '"5+5'],
      ["Bo", ...RIGHT],
    ],
    "columns for only 2 of the 4 puzzles": [["Ann", ...RIGHT.slice(0, 2)]],
    "The most is 500 rows": Array(501).fill(["Ann", ...RIGHT]),
    "Could not be marked": [["Ann", "(".repeat(300) + RIGHT[0] + ")".repeat(300), ...RIGHT.slice(1)]],
  };
  for (const [message, table] of Object.entries(tables)) {
    await paste(page, table);
    await sees(page, message);
  }
});

test("forty pupils and 24 puzzles print on one page", "#worksheet?seed=1&puzzles=24", async (page) => {
  await sees(page, "Answer key");
  const key = await page.locator(".answer").allTextContents();
  await paste(
    page,
    Array.from({ length: 40 }, (_, i) => [`Pupil ${i + 1}`, ...key.with(i % 24, "")]),
  );
  assert.match((await grid(page)).at(-1), /^Total 920 (38 ){16}39/);
  for (const format of ["A4", "Letter"]) {
    const pages = pagesOf(await page.pdf({ format }));
    assert.deepEqual(
      pages.map((it) => [it.split("✓").length - 1, /Answer key|Paste/.test(it)]),
      [[921, false]],
    );
  }
});
