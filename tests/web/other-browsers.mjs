// Each view, opened from disk in Firefox and in WebKit. Playwright drives only its own builds of
// these, so this speaks WebDriver. It needs geckodriver, WebKitWebDriver and a display.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PAGE, pagesOf } from "./support.mjs";

const DRIVERS = {
  geckodriver: { "moz:firefoxOptions": { args: ["-headless"] } },
  WebKitWebDriver: {},
};

const headers = { "Content-Type": "application/json" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function eventually(attempt) {
  for (let tries = 0; tries < 300; tries++) {
    try {
      return await attempt();
    } catch {
      await sleep(100);
    }
  }
  return attempt();
}

async function useEachView(send) {
  const sees = (text) =>
    eventually(async () =>
      assert.match(await send("/execute/sync", { script: "return document.body.innerText", args: [] }), text),
    );
  const click = (value) =>
    eventually(async () => {
      const [element] = Object.values(await send("/element", { using: "css selector", value }));
      await send(`/element/${element}/click`, {});
    });
  await send("/url", { url: `${PAGE}#play/4,6?lang=en` });
  const run = (script) => send("/execute/sync", { script, args: [] });
  await run(`window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));`);
  for (const label of ["4", "multiply", "6"]) await click(`.board [aria-label="${label}"]`);
  await sees(/Solved!/);
  await send("/url", { url: `${PAGE}#solve/3,3,8,8` });
  await sees(/Yes, 24 can be made/);
  await send("/url", { url: `${PAGE}#worksheet?seed=7&puzzles=4` });
  await sees(/24 from 2, 7, 8, 9/);
  assert.deepEqual(await run("return errors"), []);
}

/** WebKit's driver cannot print. Sizes are in centimetres. */
async function printOnA4AndLetter(send) {
  const papers = { "seed=1&puzzles=16&cards=countdown&size=6&target=100..999": 3, "game=year&digits=2027": 2 };
  for (const [query, count] of Object.entries(papers)) {
    await send("/url", { url: "about:blank" });
    await send("/url", { url: `${PAGE}#worksheet?${query}&lang=en` });
    await eventually(() => send("/element", { using: "css selector", value: ".pages .key" }));
    for (const page of [
      { width: 21, height: 29.7 },
      { width: 21.59, height: 27.94 },
    ]) {
      const pages = pagesOf(Buffer.from(await send("/print", { page }), "base64"));
      assert.deepEqual(
        pages.map((it) => it.includes("Answer key")),
        [...Array(count - 1).fill(false), true],
        query,
      );
    }
  }
}

for (const [program, alwaysMatch] of Object.entries(DRIVERS)) {
  test(`each view works under ${program}`, { timeout: 120_000 }, async () => {
    const port = await freePort();
    const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    const request = async (path, body, method = "POST") => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
      const { value } = await response.json();
      assert.ok(response.ok, value?.message);
      return value;
    };
    try {
      await eventually(() => request("/status", undefined, "GET"));
      const { sessionId } = await request("/session", { capabilities: { alwaysMatch } });
      const session = `/session/${sessionId}`;
      const send = (path, body) => request(session + path, body);
      await useEachView(send)
        .then(() => program === "geckodriver" && printOnA4AndLetter(send))
        .finally(() => request(session, undefined, "DELETE"));
    } finally {
      driver.kill();
    }
  });
}
