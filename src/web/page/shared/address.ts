// The address holds the view and its state: #solve/1,3,4,6?target=10&ops=+-*&join

import { FLAGS, type Range, type Rules } from "../../engine/types";

export const USUAL_OPS = "+-*/";
export const ALL_OPS = "+-*/^!r";
export const BOUND_PATTERN = "[0-9]{0,18}";
export const RULE_KEYS = ["ops", "max", ...FLAGS];

const LONGEST_QUOTE = 40;
const RANGE = /^(-?\d{1,9})\.\.(-?\d{1,9})$/;

export interface Address {
  view: string;
  path: string;
  keys: Map<string, string>;
}

/** Its message is the part that could not be read. */
export class BrokenLink extends Error {
  constructor(part: string) {
    super(part.length > LONGEST_QUOTE ? `${part.slice(0, LONGEST_QUOTE)}…` : part);
  }
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new BrokenLink(part);
  }
}

/** Half of a surrogate pair cannot be encoded, and a trip through UTF-8 replaces it. */
function encode(part: string): string {
  const whole = new TextDecoder().decode(new TextEncoder().encode(part));
  return encodeURIComponent(whole).replace(/%2[BCF]/g, decodeURIComponent);
}

/** URLSearchParams would read the + of ops=+-* as a space. */
export function readAddress(hash: string): Address {
  const [, view = "", path = "", query = ""] = /^#?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const pairs = query
    .split("&")
    .filter(Boolean)
    .map((pair): [string, string] => {
      const [key = "", ...value] = pair.split("=");
      return [decode(key), decode(value.join("="))];
    });
  return { view: decode(view), path: decode(path), keys: new Map(pairs) };
}

export function writeAddress({ view, path, keys }: Address, how: "pushState" | "replaceState"): void {
  const query = Array.from(keys, ([key, value]) => (value ? `${key}=${encode(value)}` : key)).join("&");
  const hash = `#${view}${path && "/"}${encode(path)}${query && "?"}${query}`;
  if (hash !== location.hash) history[how](null, "", hash);
}

export function allowKeys({ keys }: Address, known: string[]): void {
  for (const key of keys.keys()) if (!known.includes(key)) throw new BrokenLink(key);
}

export function readKey({ keys }: Address, key: string, isValid: (value: string) => boolean): string | undefined {
  const value = keys.get(key);
  if (value !== undefined && !isValid(value)) throw new BrokenLink(`${key}=${value}`);
  return value;
}

export function rangeOf(text: string): Range | null {
  const [, first, last] = RANGE.exec(text) ?? [];
  return first && last && Number(first) <= Number(last) ? [Number(first), Number(last)] : null;
}

export function readRules(address: Address): Rules {
  const isOps = (ops: string): boolean => ops !== "" && Array.from(ops).every((sign) => ALL_OPS.includes(sign));
  return {
    ops: readKey(address, "ops", isOps) ?? USUAL_OPS,
    flags: FLAGS.filter((flag) => readKey(address, flag, (value) => value === "") !== undefined),
    max: readKey(address, "max", (max) => new RegExp(`^${BOUND_PATTERN}$`).test(max)) ?? "",
  };
}

export function ruleKeys({ ops, flags, max }: Rules): [string, string][] {
  const valued: [string, string][] = [
    ["ops", ops === USUAL_OPS ? "" : ops],
    ["max", max],
  ];
  return [...valued.filter(([, value]) => value), ...flags.map((flag): [string, string] => [flag, ""])];
}

export function newSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1)).join();
}
