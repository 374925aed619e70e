import assert from "node:assert/strict";
import { copyWith, isInView, PAGE, pageTests, PHONE, press, program, sees, type } from "./support.mjs";

const test = pageTests();
const SIGNS = { "+": "add", "−": "subtract", "×": "multiply", "÷": "divide" };

/** The record goes in from a loaded page: on file: pages, Chromium may give an init script an empty storage. */
const storing = (record) => async (page) => {
  await page.goto(`${PAGE}#solve`);
  await page.evaluate((it) => localStorage.setItem("tf24", it), JSON.stringify(record));
  await page.goto("about:blank");
  // The page draws its seed from here.
  await page.addInitScript(() => (window.crypto.getRandomValues = (array) => array.fill(7)));
};
// With the seed 7, the first hard hand is 2 7 8 9.
const prepare = storing({ version: 1, kind: "hard" });

async function table(page) {
  await page.locator("[data-state=playing]").waitFor();
  return page.locator("button.slot").evaluateAll((slots) => slots.map((slot) => slot.ariaLabel));
}

async function combine(page, left, sign, right, how = "click") {
  const chosen = page.locator(".slot[aria-pressed=true]");
  const free = (value) => page.locator(`.slot[aria-label="${value}"][aria-pressed=false]`).first();
  if (!(await chosen.count()) || (await chosen.getAttribute("aria-label")) !== left) await free(left)[how]();
  await page.getByRole("button", { name: SIGNS[sign], exact: true })[how]();
  const pieces = await page.locator("button.slot").count();
  await free(right)[how]();
  await page.locator(`.slots:not(:has(button:nth-of-type(${pieces}))), .remark[data-tone=bad]`).first().waitFor();
}

test(
  "a hand is won by touch, and the score survives a reload",
  "",
  async (page) => {
    assert.deepEqual(await table(page), ["2", "7", "8", "9"]);
    await combine(page, "7", "+", "9", "tap");
    await combine(page, "16", "×", "2", "tap");
    await combine(page, "32", "−", "8", "tap");
    await sees(page, "Solved!");
    await sees(page, "The only solution");
    await page.getByLabel("Level").first().selectOption("medium");
    await page.reload();
    await sees(page, "1/1");
    assert.equal(await page.getByLabel("Level").first().inputValue(), "medium");
  },
  { prepare, hasTouch: true, viewport: PHONE },
);

test(
  "a hand is won by keyboard alone, however fast",
  "",
  async (page) => {
    await table(page);
    for (const key of ["ArrowRight", "ArrowRight", "Enter", "+", "ArrowRight", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    await sees(page, "That makes 16");
    for (const key of ["*", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await sees(page, "That makes 32");
    for (const key of ["-", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await sees(page, "Solved!");
    await page.keyboard.press("Enter");
    assert.deepEqual(await table(page), ["2", "6", "9", "12"]);
  },
  { prepare },
);

test(
  "the hand in play outlasts another game, another view and a reload",
  "",
  async (page) => {
    await combine(page, "7", "+", "9");
    await page.getByRole("radio", { name: "Krypto" }).check();
    await page.locator("button.slot").nth(4).waitFor();
    await page.getByRole("radio").first().check();
    await page.getByRole("link", { name: "Solve" }).click();
    await page.getByRole("link", { name: "Play" }).click();
    await page.reload();
    assert.deepEqual(await table(page), ["2", "8", "16"]);
    await page.keyboard.press("Shift+U");
    await press(page, "7");
    await press(page, "Give up");
    await press(page, "Next hand");
    assert.deepEqual(await table(page), ["2", "6", "9", "12"]);
  },
  { prepare },
);

test(
  "fractions, hints, undo, and the step that lost the target",
  "",
  async (page) => {
    await combine(page, "7", "+", "9");
    await press(page, "Hint");
    await sees(page, /Try (16 with 2|2 with 16)/);
    await combine(page, "2", "÷", "16");
    assert.deepEqual(await table(page), ["8", "1/8"]);
    await press(page, "Hint");
    await sees(page, "24 is out of reach from here");
    await press(page, "Undo");
    await press(page, "2");
    await press(page, "Give up");
    await sees(page, "Here 24 slipped out of reach");
    assert.deepEqual(await page.locator(".review .steps li").evaluateAll((all) => all.map((it) => it.className)), [
      "live",
      "dead",
    ]);
    await sees(page, "0/1");
  },
  { prepare },
);

test(
  "typed answers",
  "",
  async (page) => {
    await type(page, "answer", (await table(page)).join("+"));
    await press(page, "Check");
    await sees(page, "It makes 26, not 24.");
    await type(page, "answer", "（7+9）×2−8");
    await page.keyboard.press("Enter");
    await sees(page, "Solved!");
  },
  { prepare },
);

for (const game of ["classic", "krypto", "ten", "countdown"]) {
  test(
    `hints alone win ${game}`,
    "",
    async (page) => {
      await table(page);
      while (await page.locator("[data-state=playing]").count()) {
        await press(page, "Hint");
        await press(page, "Hint");
        await sees(page, /Try \S+ [-+−×÷] /);
        const [, left, sign, right] = /Try (\S+) (.) (\S+)\./.exec(await page.locator(".remark").textContent());
        await combine(page, left, sign, right);
        await sees(page, /That makes|Solved!/);
      }
      await sees(page, "Solved!");
    },
    { prepare: storing({ version: 1, game, kind: "any" }) },
  );
}

test(
  "mixed hands may have no solution",
  "",
  async (page) => {
    const puzzles = program(["deal", "-n", "12", "--mixed", "--seed", "7"]);
    assert.equal(new Set(puzzles.map(({ solvable }) => solvable)).size, 2);
    for (const { numbers, solvable } of puzzles) {
      assert.deepEqual(await table(page), numbers.map(String));
      await press(page, "No solution");
      await sees(page, solvable ? "This one can be done." : "Right, it cannot be done!");
      await press(page, "Next hand");
    }
  },
  { prepare: storing({ version: 1, kind: "mixed" }) },
);

test(
  "Countdown refuses a fraction, and its clock awards a near miss",
  "",
  async (page) => {
    const [{ numbers, target }] = program(["deal", "--countdown", "--large", "4", "--seed", "7"]);
    assert.deepEqual(await table(page), numbers.map(String));
    await combine(page, "25", "÷", "100");
    await sees(page, "the rules allow no fractions");
    const near = program(
      ["--countdown", "--show"],
      [1, 2, 3, 4, 5].map((by) => `${numbers.join(" ")} = ${target + by}`),
    );
    await type(page, "answer", near.find(({ solvable }) => solvable).solution);
    await press(page, "Check");
    await sees(page, "Take 7 points");
    assert.equal(await page.locator(".remark").getAttribute("data-tone"), "plain");
    await page.clock.runFor(30_000);
    await sees(page, "Time is up.");
    await sees(page, /Your nearest: \d+, [1-5] away, 7 points/);
  },
  {
    prepare: async (page) => {
      await page.clock.install();
      await storing({ version: 1, game: "countdown", kind: "any", large: "4", hasClock: true })(page);
    },
  },
);

test(
  "Countdown keeps the nearest number, and hints lead to it",
  "#play/1,2,3,4?game=countdown&target=40",
  async (page) => {
    await combine(page, "3", "×", "4");
    await sees(page, "Your nearest: 12, 28 away, 0 points");
    await combine(page, "2", "−", "1");
    await press(page, "Hint");
    await sees(page, "36 is out of reach from here");
    await type(page, "answer", "(3+1)*4*2");
    await press(page, "Check");
    await sees(page, "Your nearest: 32, 8 away, 5 points");
  },
);

test("a link poses one hand, which may be impossible", "#play/1,1,1,1", async (page) => {
  await combine(page, "1", "+", "1");
  await press(page, "Hint");
  await sees(page, "Can this hand be done at all?");
  assert.equal(await copyWith(page, "Copy a link to this hand"), `${PAGE}#play/1,1,1,1`);
  await press(page, "No solution");
  await sees(page, "Right, it cannot be done!");
  await press(page, "Reset");
  await press(page, "Keep");
  await sees(page, "1/1");
  await press(page, "Reset");
  await press(page, "Erase");
  await sees(page, "0/0");
});

test(
  "the daily puzzle follows the date, and keeps its time, its hints and its result",
  "#play/daily",
  async (page) => {
    const [{ numbers, solution }] = program(["deal", "--level", "medium", "--seed", "20270131"]);
    assert.deepEqual(await table(page), numbers.map(String));
    await page.clock.runFor(42_000);
    await press(page, "Hint");
    await sees(page, /^Try /);
    // As when the tab is closed and opened again.
    await page.evaluate(() => window.sessionStorage.clear());
    await page.reload();
    await table(page);
    await type(page, "answer", solution);
    await press(page, "Check");
    await sees(page, "Solved!");
    await page.reload();
    await sees(page, "You have played today’s puzzle.");
    assert.equal(await page.getByText("Your best").count(), 0);
    assert.match(
      await copyWith(page, "Copy the result"),
      /^tf24 daily 2027-01-31: solved in 0:4\d, with 1 hint\n\S+#play\/daily$/,
    );
  },
  { prepare: (page) => page.clock.install({ time: new Date(2027, 0, 31, 12) }) },
);

test(
  "the classroom settings hold, and give the keys back to the game",
  "",
  async (page) => {
    await page.getByText("For the classroom").click();
    for (const name of ["Against the clock", "Hide the solutions until asked", "Cards 1 to 9", "No fractions"])
      await page.locator(".play").getByLabel(name).check();
    await page.getByLabel("Length of the clock").focus();
    await page.getByLabel("Length of the clock").selectOption("300");
    await page.locator(".slot:focus").waitFor();
    await sees(page, /^(5:00|4:5\d)$/);
    const dealt = program(["deal", "-n", "3", "--from", "1..9", "--no-fractions", "--level", "hard", "--seed", "7"]);
    const hand = (await table(page)).join();
    assert.ok(dealt.some(({ numbers }) => numbers.join() === hand));
    await press(page, "Give up");
    await sees(page, "The round is over");
    assert.equal(await page.locator(".review .solutions").count(), 0);
    await press(page, "Show the solutions");
    await page.locator(".review .solutions").waitFor();
  },
  { prepare },
);

test("a second tab leaves the first one's choices", "", async (page) => {
  const other = await page.context().newPage();
  await other.goto(PAGE);
  await page.getByLabel("Level").first().selectOption("hard");
  await other.waitForFunction(() => localStorage.tf24?.includes("hard"));
  await other.getByLabel("Against the clock").check();
  const { kind, hasClock } = JSON.parse(await other.evaluate(() => localStorage.tf24));
  assert.deepEqual([kind, hasClock], ["hard", true]);
});

for (const hash of ["#play/2,7,8,9", "#play/2,7,8,9,25,100?game=countdown&target=951"]) {
  test(
    `on a small phone the controls stay still and in view, for ${hash}`,
    hash,
    async (page) => {
      // On the page, and not in the window, which Playwright scrolls while a card is moving.
      const places = () =>
        page.locator(".clock, .controls > div > :visible").evaluateAll((all) =>
          all.map((it) => {
            const { x, y, height } = it.getBoundingClientRect();
            return { x, y: y + window.scrollY, height };
          }),
        );
      await table(page);
      const before = await places();
      for (const { y, height } of before) assert.ok(y >= 0 && y + height <= 568);
      for (const step of [
        ["7", "+", "9"],
        ["16", "×", "2"],
        ["32", "+", "8"],
        ["40", "÷", "25"],
      ].slice(0, hash.includes("?") ? 4 : 3)) {
        await combine(page, ...step);
        assert.deepEqual(await places(), before);
      }
    },
    { prepare: storing({ version: 1, hasClock: true }), viewport: PHONE },
  );
}

test("a linked hand scores once", "#play/4,6", async (page) => {
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await combine(page, "4", "×", "6");
    await sees(page, "Solved!");
    assert.equal(await page.locator(".score .solved b").textContent(), "1/1");
  }
});

test(
  "an answer that breaks Countdown's rules gets a verdict and no points",
  "#play/1,2,3,100?game=countdown&target=99",
  async (page) => {
    await table(page);
    await type(page, "answer", "100/3");
    await press(page, "Check");
    await sees(page, "It makes 100/3, not 99.");
    assert.equal(await page.locator(".nearest").textContent(), "");
  },
);

test("a hint has brackets round a fraction", "#play/3,3,8,8", async (page) => {
  await combine(page, "8", "÷", "3");
  await press(page, "Hint");
  await press(page, "Hint");
  await sees(page, "Try 3 − (8/3).");
});

test(
  "another setting deals another hand, and a menu or a tab leaves the keys to the game",
  "",
  async (page) => {
    const first = await table(page);
    await page.getByText("For the classroom").click();
    await page.locator(".play").getByLabel("No fractions").check();
    await page.locator(".slot:focus").waitFor();
    const second = await table(page);
    assert.notDeepEqual(second, first);
    for (const control of [page.getByLabel("Level").first(), page.getByRole("radio").first()]) {
      await control.focus();
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("h");
      await sees(page, /^Try /);
      assert.deepEqual(await table(page), second);
    }
  },
  { prepare },
);

test(
  "on a phone the daily puzzle comes into view, and a classroom setting stays there",
  "",
  async (page) => {
    await table(page);
    await page.getByText("For the classroom").click();
    for (const name of ["No fractions", "Hide the solutions until asked"]) {
      await page.locator(".play").getByLabel(name).check();
      assert.ok(await isInView(page.locator(".play").getByLabel(name)));
    }
    await page.getByRole("link", { name: "Today’s puzzle" }).click();
    assert.ok(await isInView(page.locator(".clock")));
  },
  { prepare, viewport: PHONE },
);

test(
  "a double tap lands on no new button",
  "#play/1,2,3,4",
  async (page) => {
    await table(page);
    const { x, y, width, height } = await page.getByRole("button", { name: "Give up" }).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    // Whatever the layout, the new button is put under the finger.
    await page.getByRole("button", { name: "Show the solutions" }).evaluate((it) => {
      Object.assign(it.style, { position: "fixed", inset: 0, zIndex: 9 });
    });
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.waitForTimeout(600);
    assert.equal(await page.locator(".review .solutions").count(), 0);
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.locator(".review .solutions").waitFor();
  },
  { prepare: storing({ version: 1, hidesSolutions: true }), viewport: PHONE },
);

test(
  "a tab that was left on yesterday's puzzle keeps off today's record",
  "#play/daily",
  async (page) => {
    await table(page);
    await page.clock.setSystemTime(new Date(2027, 1, 1, 0, 1));
    const today = await page.context().newPage();
    await today.goto(`${PAGE}#play/daily`);
    await sees(today, "2027-02-01");
    await press(today, "Hint");
    await sees(today, /^Try /);
    await type(today, "answer", program(["deal", "--level", "medium", "--seed", "20270201"])[0].solution);
    await press(today, "Check");
    await sees(today, "Solved!");
    await page.waitForFunction(() => JSON.parse(localStorage.tf24).daily.date === "2027-02-01");

    await press(page, "Give up");
    await press(page, "Keep playing");
    assert.equal((await table(page)).length, 4);
    await press(page, "Give up");
    await press(page, "Yes, give up");
    await sees(page, "2027-01-31: not solved");
    const { daily, dailyBegun } = JSON.parse(await page.evaluate(() => localStorage.tf24));
    assert.deepEqual([daily.date, daily.hints, dailyBegun.date, dailyBegun.hints], ["2027-02-01", 1, "2027-02-01", 1]);
  },
  { prepare: (page) => page.clock.install({ time: new Date(2027, 0, 31, 23, 58) }) },
);

test(
  "out of reach of the target, the best play is not shown as a mistake",
  "#play/1,2,3,4?game=countdown&target=40",
  async (page) => {
    const steps = async () => {
      await sees(page, "Your steps");
      return page
        .locator(".review .steps li")
        .evaluateAll((all) => all.map((it) => `${it.className} ${it.firstChild.ariaLabel}`));
    };
    await press(page, "Hint");
    await sees(page, "40 cannot be made, so aim for the nearest, 36.");
    for (const step of [
      ["1", "+", "2"],
      ["3", "×", "4"],
      ["12", "×", "3"],
    ])
      await combine(page, ...step);
    assert.deepEqual(await steps(), ["live 1 + 2 = 3", "live 3 × 4 = 12", "live 12 × 3 = 36"]);

    await page.reload();
    for (const step of [
      ["1", "+", "3"],
      ["4", "×", "2"],
      ["8", "×", "4"],
    ])
      await combine(page, ...step);
    await press(page, "Undo");
    await combine(page, "8", "+", "4");
    await press(page, "Take 5 points");
    assert.deepEqual((await steps()).at(-1), "dead 8 × 4 = 32");
  },
);

test(
  "on a small phone, the next hand, its tiles and a long message can all be seen",
  "#play/4,6",
  async (page) => {
    const fits = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) =>
          all.every((it) => it.scrollWidth <= it.clientWidth + 1 && it.scrollHeight <= it.clientHeight + 1),
        );
    await table(page);
    await type(page, "answer", `${"a".repeat(60)} ${"b".repeat(60)}`);
    await press(page, "Check");
    await sees(page, "There is no arithmetic");
    assert.ok(await fits(".remark"));
    await type(page, "answer", "4*6");
    await press(page, "Check");
    await sees(page, "The only solution");
    await page.getByRole("button", { name: "Next hand" }).evaluate((it) => it.scrollIntoView());
    await press(page, "Next hand");
    const tiles = await table(page);
    assert.ok(await isInView(page.locator(".felt")));
    assert.equal(await page.locator(".play input:user-invalid").count(), 0);
    await combine(page, tiles.at(-1), "×", tiles.at(-2));
    await combine(page, (await table(page)).at(-1), "×", tiles.at(-3));
    assert.ok(await fits(".face"));
  },
  { prepare: storing({ version: 1, game: "countdown", kind: "any", large: "4" }), viewport: PHONE },
);

test("a quick tap on a neighbour counts", "#play/1,2,3,4", async (page) => {
  await combine(page, "1", "+", "2");
  const undo = await page.getByRole("button", { name: "Undo" }).boundingBox();
  // Whatever the layout, the first button goes away, as a card does that has been used.
  await page
    .getByRole("button", { name: "Undo" })
    .evaluate((it) => it.addEventListener("click", () => (it.style.visibility = "hidden")));
  await page.mouse.click(undo.x + undo.width - 3, undo.y + 20);
  await page.mouse.click(undo.x + undo.width + 15, undo.y + 20);
  await sees(page, /^Try /);
});

const STORAGES = {
  refused: (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new Error("refused");
        },
      }),
    ),
  damaged: storing({ version: 1, game: "constructor", kind: 3, scores: { classic: { played: "<b>", solved: -1 } } }),
  newer: storing({ version: 2, game: "countdown" }),
};

for (const [name, prepare] of Object.entries(STORAGES)) {
  test(
    `storage that is ${name}`,
    "",
    async (page) => {
      assert.equal((await table(page)).length, 4);
      await press(page, "Give up");
      await sees(page, "0/1");
      if (name === "newer")
        assert.equal(await page.evaluate(() => localStorage.tf24), '{"version":2,"game":"countdown"}');
    },
    { prepare },
  );
}
