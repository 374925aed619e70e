// The WebAssembly build against the native one, on seeded hands.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { BUILD, program } from "./support.mjs";

const { Service } = await import(pathToFileURL(`${BUILD}/.web-build/service.mjs`));
const service = await Service.load(readFileSync(`${BUILD}/.web-build/tf24.wasm`), () => undefined);

let state = 24n;

function below(limit) {
  let bits = 0n;
  for (let room = 1n; room <= BigInt(limit); room <<= 32n) {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    bits = (bits << 32n) | (state >> 32n);
  }
  return bits % BigInt(limit);
}

const small = (size) => Array.from({ length: size }, () => below(13) + 1n);
const rulesOf = (flags = [], ops = "+-*/", max = "") => ({ ops, flags, max });
const COUNTDOWN = service.namedGames().find(({ name }) => name === "countdown").rules;

function optionsOf({ ops, flags, max }) {
  return ["--ops", ops, ...(max ? ["--max", max] : []), ...flags.map((it) => `--${it === "faces" ? "faces=10" : it}`)];
}

/** Around the sizes of words, and with a solution half the time. */
function hugeHand() {
  const bits = [31n, 32n, 33n, 63n, 64n, 65n, 130n, 700n][below(8)];
  const [a, b, c, d, e] = Array.from({ length: 5 }, () =>
    below(2) ? (1n << bits) - below(3) : below(1n << bits) + 1n,
  );
  return `${a}, ${-b}, ${c}, ${d}, ${e}/7 = ${(a * b + c) * 7n - d * e + below(2)}/7`;
}

const CASES = {
  classic: [rulesOf(), 400, () => small(4).join(" ")],
  huge: [rulesOf(), 300, hugeHand],
  "seven cards": [rulesOf(), 10, () => `${small(7).join(" ")} = ${below(30000)}`],
  "eight large numbers": [
    rulesOf(),
    3,
    () =>
      `${small(8)
        .map(() => below(1e6))
        .join(" ")} = 123457`,
  ],
  closest: [rulesOf(["closest"]), 40, () => `${small(5).join(" ")} = ${below(9999)}/7`],
  countdown: [COUNTDOWN, 40, () => `${small(4).join(" ")} 25 75 = ${below(9000)}`],
  "house rules": [
    rulesOf(["no-fractions", "no-negatives", "subset", "faces"], "+-*"),
    100,
    () => `K ${small(3).join(" ")}`,
  ],
  "wider games": [rulesOf(["join", "points"], "+-*/^!r", "100000"), 30, () => `${small(3).join(" ")} = ${below(99)}`],
  ordered: [rulesOf(["ordered"], "+-*/^"), 100, () => small(4).join(" ")],
};

const leaves = (tree) => (tree.operator ? tree.operands.flatMap(leaves) : [tree.value]);
const written = ({ operator, operands, value }) =>
  !operator
    ? `(${value})`
    : operator === "sqrt"
      ? `sqrt${written(operands[0])}`
      : `(${written(operands[0])}${operator}${operands[1] ? written(operands[1]) : ""})`;

for (const [name, [rules, count, draw]] of Object.entries(CASES)) {
  test(`solutions agree: ${name}`, () => {
    const hands = Array.from({ length: count }, draw);
    const found = program([...optionsOf(rules), "--style", "latex"], hands);
    const listed = program([...optionsOf(rules), "--all", "--style", "pretty"], hands);
    hands.forEach((hand, i) => {
      const puzzle = { hand, target: "24", rules };
      const { isSolvable, solution } = service.find(puzzle);
      assert.deepEqual([isSolvable, solution?.latex ?? null], [found[i].solvable, found[i].solution], hand);
      assert.deepEqual(
        service.list(puzzle, Infinity).solutions.map(({ pretty }) => pretty),
        listed[i].solutions,
        hand,
      );
      if (!solution) return;
      assert.ok(leaves(solution.tree).every(Boolean));
      assert.equal(service.check(puzzle, written(solution.tree)).reason, "correct", written(solution.tree));
    });
  });
}

test("ratings agree", () => {
  const hands = Array.from({ length: 200 }, () => small(4).join(" "));
  program(["rate"], hands).forEach(({ level, score }, i) => {
    const rating = service.rate({ hand: hands[i], target: "24", rules: rulesOf() }, {});
    assert.deepEqual([rating?.level ?? null, rating && Number(rating.score.toFixed(3))], [level, score]);
  });
});

test("a seed deals the same puzzles", () => {
  const deals = [
    [{ deck: {}, kind: "hard", rules: rulesOf() }, "--level hard"],
    [
      { deck: { size: 5, numbers: [1, 25], target: [1, 25] }, kind: "easy", rules: rulesOf() },
      "--size 5 --from 1..25 -t 1..25 --level easy",
    ],
    [{ deck: { game: "countdown", large: 4 }, kind: "mixed", rules: COUNTDOWN }, "--countdown --large 4 --mixed"],
  ];
  const seed = "18446744073709551615";
  for (const [deal, options] of deals) {
    const puzzles = program(["deal", "-n", "30", "--seed", seed, ...options.split(" ")]);
    for (const place of [...puzzles.keys(), 7, 20]) {
      const { numbers, target } = puzzles[place];
      assert.deepEqual(service.deal({ ...deal, seed }, place), { numbers: numbers.map(String), target: `${target}` });
    }
  }
});

test("a sheet rises from easy to hard", () => {
  const scores = service.sheet({ deck: {}, kind: "any", rules: rulesOf(), seed: "1" }, 40, 1).map(({ score }) => score);
  const dealt = program(["deal", "-n", "40", "--seed", "1"]).map(({ score }) => score);
  assert.deepEqual(
    scores.map((score) => Number(score.toFixed(3))),
    dealt.sort((a, b) => a - b),
  );
});

test("a range agrees", () => {
  const rules = rulesOf(["join"], "+-*/^!r");
  const [{ values }] = program(["reach", ...optionsOf(rules), "-t", "-50..200", "2", "0", "7"]);
  const { solutions } = service.reach({ hand: "2 0 7", target: "0", rules }, [-50, 200]);
  assert.deepEqual(
    solutions.map(({ value }) => Number(value)),
    values,
  );
});

test("combining keeps a fraction apart from a division, and obeys the rules", () => {
  assert.deepEqual(service.combine(rulesOf(), "1", "/", "2"), { value: "1/2" });
  assert.deepEqual(service.combine(rulesOf(), "-1/2", "-", "-1/2"), { value: "0" });
  assert.deepEqual(service.combine(rulesOf(), "8", "/", "1/3"), { value: "24" });
  assert.deepEqual(service.combine(COUNTDOWN, "7", "*", "1"), { value: "7" });
  assert.match(service.combine(rulesOf(), "1", "/", "0").refusal.template, /divisor/);
  assert.match(service.combine(COUNTDOWN, "1", "-", "2").refusal.template, /negative/);
});

test("a near miss scores only if it keeps the rules", () => {
  const puzzle = { hand: "100 4 2 3 1 5", target: "154", rules: COUNTDOWN };
  const scores = ["100*3/2+4", "100*3/2", "100*3/2-5", "100*(3/2)", "100", "100/3", "1-2"].map(
    (it) => service.check(puzzle, it).score,
  );
  assert.deepEqual(scores, [10, 7, 5, null, 0, null, null]);
});

test("each number that is copied from tf24.h is the header's", async () => {
  const source = fileURLToPath(new URL("../../src/", import.meta.url));
  const script = execFileSync(`${source}web/node_modules/.bin/esbuild`, [`${source}web/engine/exports.ts`]);
  const copied = await import(`data:text/javascript;base64,${script.toString("base64")}`);
  const prefixes = { Status: "ERROR", TextKind: "TEXT", Style: "STYLE", Reach: "REACH", Wanted: "WANT" };
  const inHeader = (kind, name) =>
    name === "Ok" ? "TF24_OK" : `TF24_${prefixes[kind]}${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
  const pairs = Object.entries(copied).flatMap(([kind, value]) =>
    typeof value === "number"
      ? [[kind, value]]
      : Object.entries(value).flatMap(([name, it]) => (typeof it === "number" ? [[inHeader(kind, name), it]] : [])),
  );
  assert.ok(pairs.length > 15);
  const input = pairs.map(([name, value]) => `_Static_assert(${name} == ${value}, "");`).join("\n");
  execFileSync("cc", ["-fsyntax-only", "-include", `${source}tf24.h`, "-xc", "-"], { input });
});

test("a NUL cuts nothing short", () => {
  assert.throws(() => service.read({ hand: "4 6\0 1", target: "24", rules: rulesOf() }), /not a number/);
});
