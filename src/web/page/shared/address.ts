// The address holds the view and its state: #solve/1,3,4,6?target=10&ops=+-*&join

import { ALL_OPS, type Flag, FLAGS, type NamedGame, type Range, type Rules } from "../../engine/types";
import { say } from "./dom";
import { gameNamed, NAMED_GAMES, USUAL_GAME, withFlags } from "./named-games";

export const BOUND_PATTERN = "[0-9]{0,18}";
export const RULE_KEYS = ["game", "ops", "max", "countdown", ...FLAGS];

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

export function hashOf({ view, path, keys }: Address): string {
  const query = Array.from(keys, ([key, value]) => (value ? `${key}=${encode(value)}` : key)).join("&");
  return `#${view}${path && "/"}${encode(path)}${query && "?"}${query}`;
}

/** A language that a link or the reader has asked for stays in the address. It is not stored for a link's sake. */
export const visit: { language?: string } = {};

/** A worksheet's link always has its language, as that is part of the sheet. */
function withLanguage(address: Address): Address {
  const language = address.view === "worksheet" ? say((w) => w.code) : visit.language;
  return language ? { ...address, keys: new Map([...address.keys, ["lang", language]]) } : address;
}

export function linkTo(address: Address): string {
  return new URL(hashOf(withLanguage(address)), location.href).href;
}

export function viewInAddress(): string {
  return location.hash.slice(1).split(/[/?]/)[0] ?? "";
}

/** Each view's last address, which its link in the header leads back to. */
export const lastAddresses = new Map<string, Address>();

/** A view that is out of sight only notes its address. */
export function writeAddress(address: Address, how: "pushState" | "replaceState"): void {
  const hash = hashOf(withLanguage(address));
  lastAddresses.set(address.view, address);
  if ((viewInAddress() || "play") === address.view && hash !== location.hash)
    history[how](how === "pushState" ? {} : entryState(), "", hash);
}

/** What is kept with an entry of the history. An entry that the page has not shown yet has none. */
export interface EntryState {
  /** The target that was opened from a grid, and how far the page was scrolled. */
  place?: { target: string; scrolled: number };
}

export function entryState(): EntryState | null {
  return history.state as EntryState | null;
}

export function setEntryState(state: EntryState): void {
  history.replaceState(state, "");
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

export function among(values: readonly string[]): (text: string) => boolean {
  return (text) => values.includes(text);
}

/** A bound of 0 is no bound. */
export function tidyBound(max: string): string {
  return max.replace(/^0+/, "");
}

export function readRules(address: Address): Rules {
  const isGiven = (key: Flag | "countdown"): boolean => readKey(address, key, (value) => value === "") !== undefined;
  const named = readKey(address, "game", among(NAMED_GAMES.map(({ name }) => name)));
  const { rules } = gameNamed(named ?? USUAL_GAME.name);
  const isOps = (ops: string): boolean => ops !== "" && Array.from(ops).every((it) => ALL_OPS.includes(it));
  const added = [...FLAGS.filter(isGiven), ...(isGiven("countdown") ? gameNamed("countdown").rules.flags : [])];
  return {
    ...withFlags(rules, added),
    ops: readKey(address, "ops", isOps) ?? rules.ops,
    max: tidyBound(readKey(address, "max", (max) => new RegExp(`^${BOUND_PATTERN}$`).test(max)) ?? ""),
  };
}

export function gameInAddress({ keys }: Address): string {
  return keys.get("game") ?? (keys.has("countdown") ? "countdown" : USUAL_GAME.name);
}

export function ruleKeys(rules: Rules, game: NamedGame): [string, string][] {
  const valued: [string, string][] = [
    ["game", game === USUAL_GAME ? "" : game.name],
    ["ops", rules.ops === game.rules.ops ? "" : rules.ops],
    ["max", rules.max],
  ];
  const { flags } = withFlags(rules, [], game.rules.flags);
  return [...valued.filter(([, value]) => value), ...flags.map((flag): [string, string] => [flag, ""])];
}

export function newSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1)).join();
}
