import assert from "node:assert/strict";
import { isInView, PAGE, pagesOf, pageTests, PHONE, press, program, sees, type } from "./support.mjs";

const test = pageTests();
const hash = (page) => new URL(page.url()).hash;

test("a link shows the solution, its steps, its tree and its level", "#solve/1,3,4,6", async (page) => {
  await sees(page, "Yes, 24 can be made");
  await sees(page, "about 89 seconds");
  assert.equal(await page.locator(".simplest .math").getAttribute("aria-label"), "6 ÷ (1 − 3 ÷ 4) = 24");
  assert.equal(await page.locator(".simplest .fraction .fraction").textContent(), "34");
  assert.deepEqual(await page.locator(".result .steps .math").evaluateAll((all) => all.map((it) => it.ariaLabel)), [
    "3 ÷ 4 = 3/4",
    "1 − (3/4) = 1/4",
    "6 ÷ (1/4) = 24",
  ]);
  assert.equal(await page.locator(".tree rect").count(), 7);
});

test("the address follows the form, and gives it back", "#solve", async (page) => {
  await type(page, "hand", "2 4 8 10");
  await press(page, "Solve");
  await press(page, "All solutions");
  await sees(page, "11 distinct solutions");
  await type(page, "hand", "25, 100, 1/2, K");
  await type(page, "target", "-7");
  await page.locator(".solve summary").click();
  await page.locator(".solve").getByLabel("divide").uncheck();
  await page.locator(".solve").getByLabel("The nearest value will do").check();
  await press(page, "Solve");
  await sees(page, "This comes nearest");
  assert.equal(hash(page), "#solve/25,100,1/2,13?target=-7&ops=+-*&closest");
  const shown = await page.locator(".result").textContent();
  await page.reload();
  await sees(page, "No, −7 cannot be made");
  assert.equal(await page.locator(".result").textContent(), shown);
  await page.goBack();
  await sees(page, "Yes, 24");
});

test("every example works, and the grid leads to its targets", "#solve", async (page) => {
  const examples = {
    "3 3 8 8": "Yes, 24",
    "Countdown’s 952": "Yes, 952",
    "The year game": "of 100 targets",
    "Four fours": "100 of 100",
  };
  for (const [name, shown] of Object.entries(examples)) {
    await page.getByRole("link", { name }).click();
    await sees(page, shown);
  }
  await type(page, "hand", "1 1");
  await page.getByRole("link", { name: "Four fours" }).click();
  await page.locator(".grid button").nth(32).click();
  await sees(page, "Yes, 33 can be made");
  await page.goBack();
  await sees(page, "of 100 targets");
});

test(
  "a range lists what is missing",
  "#solve/4,4,4,4?target=0..100&ops=+-*/^!r&join&points&max=1000000",
  async (page) => {
    await sees(page, "96 of 101");
    await sees(page, /^Missing: 73(, \d+){4}$/);
  },
);

test(
  "a named game prints as a blank chart and its key",
  "#solve/2,0,2,7?game=year&target=1..100&max=1000000",
  async (page) => {
    const [{ count: made }] = program([
      "reach",
      "--count",
      "--game",
      "year",
      "--max",
      "1000000",
      "-t",
      "1..100",
      "2027",
    ]);
    await sees(page, `${made} of 100 targets`);
    for (const format of ["A4", "Letter"]) {
      const pages = pagesOf(await page.pdf({ format }));
      assert.deepEqual(
        pages.map((it) => [/\b100\b/.test(it), it.includes("Answer key")]),
        [
          [true, false],
          [true, true],
        ],
      );
    }
  },
);

test("a solution is copied with its brackets", "#solve/2,6,9,12", async (page) => {
  await page.locator(".simplest .math").click();
  await page.keyboard.press("Control+C");
  await page.locator(".solve [name=answer]").focus();
  await page.keyboard.press("Control+V");
  await press(page, "Check");
  await sees(page, "Correct.");
  assert.match(await page.locator(".solve [name=answer]").inputValue(), /\(.*\).*= 24$/);
});

test(
  "an edit clears what was said of the old puzzle",
  "#solve/4,6",
  async (page) => {
    await type(page, "answer", "4*6");
    await press(page, "Check");
    await sees(page, "Correct.");
    await type(page, "hand", "1.5 0.2 = 0.3");
    assert.equal(await page.locator(".result > *, .grade > *").count(), 0);
    await page.locator(".solve summary").click();
    await type(page, "max", "0");
    await page.keyboard.press("Enter");
    await sees(page, "Yes, 0.3 can be made");
    const { y } = await page.locator(".simplest").boundingBox();
    assert.ok(y > 0 && y < PHONE.height - 50);
    assert.equal(await page.locator(".solve [name=target]").inputValue(), "0.3");
    assert.match(hash(page), /^#solve\/(1.5,0.2|0.2,1.5)\?target=0.3$/);
  },
  { viewport: PHONE },
);

test("a fraction in an exponent takes a slash", "#solve/8,2,3?target=4&ops=/^", async (page) => {
  assert.equal(await page.locator(".simplest .power > :last-child").textContent(), "2/3");
});

test("an answer is explained, in either language", "#solve/1,3,4,6?no-fractions", async (page) => {
  const answers = {
    "6*4*1": ["3 is not used", "3 没有用到"],
    "6+4+3+1": ["It makes 14, not 24", "结果是 14，不是 24"],
    "6/(1-3/4)": ["A step makes 3/4", "有一步得到 3/4"],
    "6/(4-3-1)": ["A divisor comes to 0", "除数不能是 0"],
    "6*4*1^3": ["'^' is not one of", "不能用 '^'"],
    "(6*4": ["is never closed", "没有闭合"],
    "6*4+": ["found the end", "末尾缺少一个数"],
    "6*4*1*1": ["1 is used too often", "1 用的次数太多"],
    无解: ["Correct.", "正确。"],
  };
  for (const [answer, [english, chinese]] of Object.entries(answers)) {
    await type(page, "answer", answer);
    await page.keyboard.press("Enter");
    await sees(page, english);
    await press(page, "中文");
    await sees(page, chinese);
    await press(page, "English");
  }
});

test(
  "the boxes show a named game's rules, and another game drops the bound",
  "#solve/4,4?game=year&max=99",
  async (page) => {
    const ticked = () =>
      page.locator(".solve .rules :checked:not(option)").evaluateAll((all) => all.map((it) => it.name));
    assert.equal((await ticked()).join(" "), "op+ op- op* op/ op^ op! opr opd opn join points zero-power lone-digits");
    await page.locator(".solve summary").click();
    await page.locator(".solve [name=game]").selectOption("countdown");
    assert.equal((await ticked()).join(" "), "op+ op- op* op/ no-fractions no-negatives subset closest-rule");
    assert.equal(await page.locator(".solve [name=max]").inputValue(), "");
  },
);

test("a miss is a proof only if the search had no limit of its own", "#solve/2,2?target=7&ops=*r", async (page) => {
  await sees(page, "No way to make 7 was found");
  assert.equal(await page.getByText("has been ruled out").count(), 0);
  await page.goto(`${PAGE}#solve/2,2?target=7&ops=*r&max=100`);
  await sees(page, "has been ruled out");
});

test("no message speaks of the command line", "#solve/4,600?max=100", async (page) => {
  await sees(page, "600 is above the largest step allowed, which is 100.");
  await page.goto(`${PAGE}#solve/4,6?ops=*rn`);
  await type(page, "answer", "4+6");
  await press(page, "Check");
  await sees(page, /is not one of \* √\.$/);
});

test(
  "powers are raised and a recurring digit has its bar",
  "#solve/4,4,4,4?game=four-fours&target=73",
  async (page) => {
    await page.locator(".steps .power").waitFor();
    for (const part of [".steps", ".tree"]) assert.equal(await page.locator(`${part} .recurring`).count(), 1);
    await page.goto(`${PAGE}#worksheet?game=four-fours`);
    await sees(page, "Answer key");
    const [blank, key] = pagesOf(await page.pdf());
    assert.doesNotMatch(blank + key, /[~^]/);
    assert.match(key, /^1 = /m);
    assert.equal(
      await page
        .locator(".pages .key p", { hasText: /^77 = / })
        .locator("sup")
        .textContent(),
      "^√4",
    );
  },
);

test("a drag copies all of the steps", "#solve/1,3,4,6", async (page) => {
  await page.locator(".result .steps").scrollIntoViewIfNeeded();
  const [first, last] = await Promise.all([0, 2].map((i) => page.locator(".result .steps .math").nth(i).boundingBox()));
  for (const beyond of [-3, 30]) {
    await page.mouse.move(first.x + 1, first.y + first.height / 2);
    await page.mouse.down();
    await page.mouse.move(last.x + last.width + beyond, last.y + last.height / 2, { steps: 9 });
    await page.mouse.up();
    assert.match(await page.evaluate(() => `${window.getSelection()}`), /3 ÷ 4 = 3\/4[^]*6 ÷ \(1\/4\) = 24/);
    await page.evaluate(() => window.getSelection().empty());
  }
});

test("a link's language stays in the address", "#solve/4,6?lang=zh", async (page) => {
  await sees(page, "可以算出 24");
  await page.reload();
  await page.getByRole("link", { name: "游戏", exact: true }).click();
  await sees(page, "选一个数");
  assert.equal(hash(page), "#play?lang=zh");
  await press(page, "English");
  await page.getByRole("link", { name: "Solve" }).click();
  await sees(page, "Yes, 24");
  assert.equal(hash(page), "#solve/4,6?lang=en");
});

const ENDLESS = Array.from({ length: 12 }, (_, i) => 7n ** BigInt(20 + i) + 2n ** BigInt(i)).join();

test("a long search can be stopped, and that is not a no", `#solve/${ENDLESS}`, async (page) => {
  await page.setViewportSize({ width: PHONE.width, height: 300 });
  assert.ok(await isInView(page.getByRole("button", { name: "Stop" })));
  await press(page, "Stop");
  await sees(page, "Stopped, so the answer is not known.");
  await type(page, "hand", "1 1 1 1");
  await press(page, "Solve");
  await sees(page, "No, 24 cannot be made");
});

test("broken links get a message, and stay text", "", async (page) => {
  const links = {
    "#nowhere": "“nowhere” makes no sense",
    "#solve/%E0%A4": "This link is broken",
    "#solve/4,6?colour=red": "“colour”",
    "#solve/4,6?ops=<b>": "“ops=<b>”",
    "#solve/4,6?join=0": "“join=0”",
    "#solve/4,6,<img>": "'<img>' is not a number",
    "#solve/4": "2 to 12 numbers",
    "#solve/4,6?target=9..1": "A range goes",
    "#solve/4,6?target=1..999999999": "at most 5,000",
    "#play/3,three": "“3,three”",
    "#worksheet/7": "“7”",
    "#solve/4,6?game=chess": "“game=chess”",
    "#worksheet?puzzles=1e9": "“puzzles=1e9”",
    "#worksheet?seed=99999999999999999999": "“seed=",
    "#worksheet?target=<i>": "'<i>' is not a number",
  };
  for (const [link, message] of Object.entries(links)) {
    await page.goto(PAGE + link);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
});

test(
  "no bar cuts an exponent, and no exponent is tiny",
  "#solve/2,0,2,7?game=year&target=32",
  async (page) => {
    await press(page, "All solutions");
    await page.locator(".solutions").waitFor();
    const faults = await page.locator(".solutions").evaluate((list) => {
      const exponents = Array.from(list.querySelectorAll(".power > span + span, sup"));
      const isCut = (it) => {
        const under = it.parentElement.closest(".root > span, .fraction > span + span");
        return under && it.getBoundingClientRect().top < under.getBoundingClientRect().top;
      };
      const isTiny = (it) => parseFloat(window.getComputedStyle(it).fontSize) < 11;
      return [exponents.length > 20, exponents.filter(isCut).length, exponents.filter(isTiny).length];
    });
    assert.deepEqual(faults, [true, 0, 0]);
  },
  { viewport: PHONE },
);

test("a click on a blank part of the form does no harm", "#solve", async (page) => {
  await page
    .locator(".solve form")
    .first()
    .click({ position: { x: 5, y: 5 } });
  await page
    .locator(".solve form")
    .first()
    .dblclick({ position: { x: 5, y: 5 } });
  assert.equal(await page.locator(".result").textContent(), "");
});

test("a hand that was typed outlasts another view", "#solve/3,3,8,8", async (page) => {
  await sees(page, "Yes, 24 can be made");
  await type(page, "hand", "1 5 5 5");
  for (const name of ["Play", "Solve"]) await page.getByRole("link", { name, exact: true }).click();
  assert.equal(await page.locator("[name=hand]:visible").inputValue(), "1 5 5 5");
});

test(
  "a range may have the page's own minus sign, and Back returns to the place in its grid",
  "#solve",
  async (page) => {
    await type(page, "hand", "2 3 5 7");
    await type(page, "target", "−20");
    await type(page, "last", "100");
    await press(page, "Solve");
    const cell = page.locator(".grid button[value='85']");
    await cell.click();
    await sees(page, "Yes, 85 can be made");
    await page.goBack();
    assert.ok(await isInView(cell));
  },
  { viewport: PHONE },
);
