import assert from "node:assert/strict";
import { PAGE, pageTests, PHONE, press, program, sees, type } from "./support.mjs";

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
  await page.evaluate(() => (window.navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await press(page, "Copy a link to this hand");
  assert.equal(await page.evaluate(() => window.copied), `${PAGE}#play/1,1,1,1`);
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
  "the daily puzzle follows the date, and only its first result counts",
  "#play/daily",
  async (page) => {
    const [{ numbers, solution }] = program(["deal", "--level", "medium", "--seed", "20270131"]);
    for (const seconds of [42, 5]) {
      await page.reload();
      assert.deepEqual(await table(page), numbers.map(String));
      await page.clock.runFor(seconds * 1000);
      await type(page, "answer", solution);
      await press(page, "Check");
      await sees(page, "Solved!");
      await sees(page, /Your best without hints: 0:4\d/);
    }
    await page.evaluate(() => (window.navigator.clipboard.writeText = async (text) => (window.copied = text)));
    await press(page, "Copy the result");
    assert.match(await page.evaluate(() => window.copied), /^tf24 daily 2027-01-31: solved in 0:4\d\n\S+#play\/daily$/);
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
    const [{ numbers }] = program(["deal", "--from", "1..9", "--no-fractions", "--level", "hard", "--seed", "7"]);
    assert.deepEqual(await table(page), numbers.map(String));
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
