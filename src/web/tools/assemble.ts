// Puts the library, the scripts, the styles and the licences into one file. `build` runs this.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { Service } from "../engine/service";

const MOST_BYTES = 1_000_000;

const [web = "", work = "", version = "", output = ""] = process.argv.slice(2);
const esbuild = createRequire(`${web}/`)("esbuild") as typeof import("esbuild");

function read(path: string): string {
  return readFileSync(path, "utf8");
}

function bundle(entry: string, constants: Record<string, string> = {}): string {
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [`${web}/${entry}`],
    define: Object.fromEntries(Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)])),
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome111", "firefox113", "safari17"],
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

function debianCopyright(file: string): string {
  const [name] = execFileSync("dpkg-query", ["-S", file], { encoding: "utf8" }).split(":");
  return read(`/usr/share/doc/${name ?? ""}/copyright`);
}

function licences(): string {
  const gmp = read(`${work}/gmp/version`).trim();
  const common = (name: string): [string, string] => [name, read(`/usr/share/common-licenses/${name}`)];
  const sections: [string, string][] = [
    [`tf24 ${version}`, read(`${web}/../../COPYING`)],
    [`GMP ${gmp}`, read(`${web}/tools/gmp-notice`).replaceAll("@GMP@", gmp) + read(`${work}/gmp/copyright`)],
    ["wasi-libc", read("/usr/share/doc/wasi-libc/copyright")],
    ["LLVM compiler-rt", debianCopyright("libclang_rt.builtins-wasm32.a")],
    ["Papa Parse", read(`${web}/node_modules/papaparse/LICENSE`)],
    ...["LGPL-3", "GPL-3", "Apache-2.0", "CC0-1.0"].map(common),
  ];
  const escape = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return sections
    .map(([title, text]) => `<details><summary>${escape(title)}</summary><pre>${escape(text)}</pre></details>`)
    .join("\n");
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const wasm = readFileSync(`${work}/tf24.wasm`);
const style = bundle("page/styles/all.css");
const script = bundle("page/main.ts", {
  WORKER_SOURCE: bundle("engine/worker.ts"),
  PACKED_LIBRARY: gzipSync(wasm, { level: 9 }).toString("base64"),
  NAMED_GAMES_AS_JSON: JSON.stringify((await Service.load(wasm, () => undefined)).namedGames()),
});
const parts: Record<string, string> = {
  style,
  script,
  styleHash: hash(style),
  scriptHash: hash(script),
  licences: licences(),
};
const page = read(`${web}/page/frame.html`).replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? "");
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MOST_BYTES}`);
writeFileSync(output, page);
