import assert from "node:assert/strict";
import { copyWith, isInView, pagesOf, pageTests, PHONE, press, sees } from "./support.mjs";

const test = pageTests();

// Its puzzles are 5 5 11 13, 4 8 11 13, 1 2 7 8 and 2 7 8 9.
const SHEET = "#worksheet?seed=7&puzzles=4";
const RIGHT = ["5-5+11+13", "(13-11)*(4+8)", "(1+7)*2+8", "(7+9)×2−8"];

async function paste(page, rows) {
  await press(page, "Mark answers");
  await edit(page, rows);
}

function edit(page, rows) {
  return page.locator("[name=cells]").fill(rows.map((row) => `${row.join("\t")}\r\n`).join(""));
}

const markOf = (page, name, puzzle) =>
  page.locator(".marks").getByRole("button", { name: `${name}, puzzle ${puzzle}` });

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

test("answers as children write them are right", SHEET, async (page) => {
  await paste(page, [
    [
      "Ann",
      "I did 11+13=24 and 5-5=0, 24+0",
      "13 take away 11 is 2, 4+8=12x2",
      "1+7=8 x2=16 +8=24 :)",
      "(7+9) times 2 minus 8",
    ],
  ]);
  assert.equal((await grid(page))[0], "Ann 4 ✓ ✓ ✓ ✓");
});

test("what cannot be read gets no mark, and the teacher has the last word", SHEET, async (page) => {
  const rows = [
    ["7B", "Ann", "imposible", ...RIGHT.slice(1)],
    ["7B", "Bo", "idk", "1+1", ...RIGHT.slice(2)],
    ["7B", "Bo", "idk", ...RIGHT.slice(1)],
  ];
  await paste(page, rows);
  await page.locator("[name=name]").selectOption("1");
  await sees(page, "Names are taken from column B");
  assert.deepEqual(await grid(page), [
    "Ann 3 +1? ? ✓ ✓ ✓",
    "Bo 2 +1? ? ✗ ✓ ✓",
    "Bo 3 +1? ? ✓ ✓ ✓",
    "Total 8 +3? 0 +3? 2 3 3",
  ]);
  assert.match(await page.locator(".faults").first().textContent(), /24 from 5, 5, 11, 13.*= 24.*Ann imposible/);
  assert.match(await copyWith(page, "Copy for a spreadsheet"), /\tNot marked\t.*\nAnn\t3\t\t1\t1\t1\t1\timposible/);

  await markOf(page, "Ann", 1).click();
  for (const key of ["ArrowDown", "Enter", "Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  const marked = ["Ann 4 ✓ ✓ ✓ ✓", "Bo 3 ✗ ✓ ✓ ✓", "Bo 3 +1? ? ✓ ✓ ✓"];
  assert.deepEqual((await grid(page)).slice(0, 3), marked);
  assert.match(await copyWith(page, "Copy for a spreadsheet"), /^Ann\t4\t1\t1\t1\t1\t0\t.*Marked by the teacher/m);

  await edit(page, [["7B", "Cy", ...RIGHT], rows[0].with(1, "Anne"), rows[1].with(3, "2+2"), rows[2]]);
  await sees(page, "4 pupils read.");
  assert.deepEqual((await grid(page)).slice(0, 4), ["Cy 4 ✓ ✓ ✓ ✓", "Anne 4 ✓ ✓ ✓ ✓", "Bo 2 ✗ ✗ ✓ ✓", marked[2]]);
});

test("a claim that was accepted is shown", "#worksheet?seed=4&level=mixed&puzzles=6", async (page) => {
  await paste(page, [["Ann", ...Array(6).fill("impossible")]]);
  await sees(page, "Taken to say that there is no solution.");
});

test("no quotation mark hides a pupil", SHEET, async (page) => {
  const firstAnswers = ['"', RIGHT[0], '"', '"impossible" i think', '"5-5=0\n0+11+13=24"', '"5+5'];
  await paste(
    page,
    firstAnswers.map((answer, i) => [`P${i}`, answer, ...RIGHT.slice(1)]),
  );
  await sees(page, "6 pupils read.");
  assert.deepEqual(
    (await grid(page)).slice(0, 6).map((row) => row.at(-7)),
    [..."?✓?✗✓✗"],
  );
});

test("a name may be in two columns, and is never in an empty one", SHEET, async (page) => {
  const tables = {
    Ann: [
      ["ID", "Email", "Name", "Who are you?"],
      ["1", "anonymous", "", "Ann"],
    ],
    "Ann Lee": [
      ["Name", "First name", "Last name"],
      ["", "Ann", "Lee"],
    ],
  };
  for (const [name, [header, row]] of Object.entries(tables)) {
    await paste(page, [
      [...header, "1", "2", "3", "4"],
      [...row, ...RIGHT],
    ]);
    assert.equal((await grid(page))[0], `${name} 4 ✓ ✓ ✓ ✓`);
  }
});

test("a reason is true of what the pupil wrote", "#worksheet?seed=7&puzzles=1", async (page) => {
  await paste(page, [
    ["Ann", "5-5=0, 11+13=24"],
    ["Bo", "11+13"],
  ]);
  await sees(page, "The result 0 is not used.");
  await sees(page, "2 of the 5s are not used.");
});
