import assert from "node:assert/strict";
import { isInView, PAGE, pagesOf, pageTests, PHONE, press, program, sees, type } from "./support.mjs";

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
  await page.goBack();
  await page
    .locator(".posed", { hasText: sheet[0].replace(" =", " →") })
    .first()
    .waitFor();
  assert.deepEqual(await puzzles(page), sheet);
});

test("a stored link keeps its puzzles", "", async (page) => {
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
    "seed=5&edition=2&game=krypto&cards=playing&puzzles=3": "2 7 7 12 = 24, 4 7 9 11 = 24, 2 2 10 11 = 24",
    "seed=5&edition=2&game=four-fours&size=3&level=mixed&target=50..99&puzzles=4":
      "1 8 10 = 80, 2 6 11 = 76, 1 7 8 = 78, 4 8 13 = 90",
    "seed=5&edition=2&game=year&size=2&target=1..9&level=hard&puzzles=3": "2 9 = 4, 1 10 = 6, 5 6 = 5",
    "seed=5&edition=2&cards=countdown&size=6&target=100..999&countdown&ops=+-*&level=mixed&puzzles=4":
      "5 7 9 25 50 100 = 330, 2 4 6 6 8 25 = 871, 1 2 3 6 9 10 = 870, 1 4 7 9 50 100 = 211",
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

test(
  "Print shows what ran out, or which field is wrong",
  "#worksheet?cards=range&from=3..6&level=mixed&puzzles=10",
  async (page) => {
    await press(page, "Print");
    assert.ok(await isInView(page.getByText("This sheet needs 3 impossible puzzles, and these cards give only 2.")));
    await type(page, "puzzles", "97");
    await press(page, "Print");
    assert.ok(await isInView(page.getByText("takes a whole number from 1 to 96")));
  },
  { viewport: PHONE },
);

test("three clicks print once", "#worksheet", async (page) => {
  await page.evaluate(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
  await page.getByRole("button", { name: "Print", exact: true }).click({ clickCount: 3, delay: 50 });
  await page.waitForTimeout(1200);
  assert.equal(await page.evaluate(() => window.prints), 1);
});

test("a named game sets its own cards and targets, or gives its chart", "#worksheet?seed=1", async (page) => {
  const game = page.locator(".worksheet [name=game]");
  for (const [name, size] of [
    ["countdown", 6],
    ["krypto", 5],
    ["24", 4],
  ]) {
    await game.selectOption(name);
    const dealt = program(["deal", "--game", name, "--seed", "1"])[0];
    assert.equal(dealt.numbers.length, size);
    assert.ok((await puzzles(page)).includes(`${dealt.numbers.join(" ")} = ${dealt.target}`), name);
  }
  await game.selectOption("year");
  await page.getByLabel("Year", { exact: true }).fill("2027");
  await page.keyboard.press("Tab");
  await page.reload();
  await sees(page, "What can 2, 0, 2, 7 make?");
  await sees(page, "7!! is 7 × 5 × 3 × 1");
  await sees(page, "97 = 202 − 7!!");
});

test("Countdown's cards to cut out have two rows of three", "#worksheet?game=countdown&layout=cards", async (page) => {
  await sees(page, "Answer key");
  await page.emulateMedia({ media: "print" });
  const tops = await page.locator(".tile").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  for (let first = 0; first < tops.length; first += 3) assert.equal(tops[first], tops[first + 2]);
  assert.notEqual(tops[2], tops[3]);
});

test(
  "it prints on A4 and Letter, with the key on a page of its own",
  "",
  async (page) => {
    const crowded = `cards=countdown&size=6&target=100..999&countdown&ordered&level=mixed&title=${"A long title ".repeat(6)}`;
    for (const query of ["", crowded]) {
      await page.goto(`${PAGE}#worksheet?seed=1&puzzles=16&${query}`);
      await sees(page, query ? "A long title" : "Answer key");
      for (const format of ["A4", "Letter"]) {
        const pages = pagesOf(await page.pdf({ format }));
        assert.deepEqual(
          pages.map((it) => [it.split("→").length - 1, it.includes("Answer key")]),
          [
            [8, false],
            [8, false],
            [0, true],
          ],
        );
        assert.doesNotMatch(pages.join(), /New puzzles|licences/);
      }
    }
  },
  { colorScheme: "dark" },
);

test(
  "a printed sheet is found again by its code, or among the last ones",
  "#worksheet?level=hard&no-fractions&puzzles=3&title=5B",
  async (page) => {
    const sheet = await puzzles(page);
    const code = await page.locator(".code code").textContent();
    assert.ok(
      pagesOf(await page.pdf())
        .at(-1)
        .replace(/\s+/g, " ")
        .includes(code),
    );
    await page.goto("about:blank");
    await page.goto(`${PAGE}#worksheet`);
    await page.getByText("Find a printed sheet", { exact: true }).click();
    const findBy = async (act) => {
      await press(page, "New puzzles");
      assert.notDeepEqual(await puzzles(page), sheet);
      await act();
      await page.locator(".code", { hasText: code }).waitFor();
      assert.deepEqual(await puzzles(page), sheet);
    };
    await findBy(() => type(page, "code", ` ${code.toUpperCase()}`).then(() => press(page, "Open")));
    await findBy(() => page.getByRole("link", { name: "5B" }).click());
  },
);

test("whole-number play is not called Krypto", "#worksheet?seed=1", async (page) => {
  const form = page.locator(".worksheet");
  await form.locator(".rules summary").click();
  for (const name of ["No fractions", "No negative steps"]) await form.getByLabel(name).check();
  await page.reload();
  assert.equal(await form.locator("[name=game]").inputValue(), "24");
  assert.doesNotMatch(page.url() + (await form.locator(".rules summary").textContent()), /krypto/i);
});
