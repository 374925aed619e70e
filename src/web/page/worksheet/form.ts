// The fields that describe a worksheet, and the link that mirrors them.

import { TF24_MAX_RATED_NUMBERS, TF24_MIN_NUMBERS } from "../../engine/exports";
import type { Edition } from "../../engine/sheet";
import { type Deal, type NamedGame, type Puzzle, type Range, USUAL_TARGET } from "../../engine/types";
import { KINDS } from "../play/games";
import {
  type Address,
  allowKeys,
  among,
  BrokenLink,
  gameInAddress,
  newSeed,
  rangeOf,
  readKey,
  readRules,
  RULE_KEYS,
} from "../shared/address";
import { MOST_TARGETS_ON_CHART } from "../shared/chart";
import { type Child, fill, h, type Phrase } from "../shared/dom";
import { field, numberInput, select, textInput } from "../shared/fields";
import { gameNamed, gameOf, isOnDigits, NAMED_GAMES, withFlags } from "../shared/named-games";
import { RulesForm } from "../shared/rules-form";
import { TargetFields } from "../shared/target-fields";
import { LAYOUTS } from "./sheet";

/** "digits" is one hand for a chart of targets. A game with its own deck gives that its name. */
const CARDS = ["playing", "range", ...NAMED_GAMES.filter(({ deck }) => deck).map(({ name }) => name), "digits"];

const NEWEST_EDITION = 2;
const MOST_PUZZLES = 96;
const LONGEST_TITLE = 80;
const LARGEST_CARD = 9999;
const DIGITS = "[0-9]{2,4}";
const KEYS = ["seed", "edition", "layout", "cards", "from", "digits", "size", "target", "level", "puzzles", "title"];

/** What the library is asked for. The title and the layout are no part of it. */
export type Order = { deal: Deal; count: number; edition: Edition } | { puzzle: Puzzle; range: Range };

function cardsOf(game: NamedGame): string {
  return game.deck ? game.name : isOnDigits(game) ? "digits" : "playing";
}

function usualHand(cards: string): { size: string; target: string } {
  const { deck } = gameNamed(cards);
  if (deck) return { size: `${deck.size}`, target: deck.targets.join("..") };
  return { size: "4", target: cards === "digits" ? "1..100" : USUAL_TARGET };
}

function usualDigits({ name }: NamedGame): string {
  return name === "four-fours" ? "4444" : `${new Date().getFullYear()}`;
}

export class SheetForm {
  readonly title = textInput({ name: "title", maxlength: LONGEST_TITLE, placeholder: (w) => w.sheet.title });
  readonly layout = select("layout", LAYOUTS, (value) => (w) => w.layouts[value]);
  readonly rows: Child;

  private readonly cards = select("cards", CARDS, (value) => (w) => w.cards[value] ?? value);
  private readonly lowest = numberInput("lowest", -LARGEST_CARD, LARGEST_CARD);
  private readonly highest = numberInput("highest", -LARGEST_CARD, LARGEST_CARD);
  private readonly digits = textInput({ name: "digits", inputmode: "numeric", pattern: DIGITS, required: true });
  private readonly digitsLabel = h("span");
  private readonly size = numberInput("size", TF24_MIN_NUMBERS, TF24_MAX_RATED_NUMBERS);
  private readonly target = new TargetFields();
  private readonly kind = select("level", KINDS, (value) => (w) => w.kinds[value]);
  private readonly count = numberInput("puzzles", 1, MOST_PUZZLES);
  private readonly rules = new RulesForm((game) => this.suitGame(game));
  private seed = "";
  private edition: Edition = NEWEST_EDITION;
  private suitedCards = "playing";

  constructor() {
    this.rows = [
      h(
        "div",
        { class: "row" },
        field((w) => w.title, this.title, "wide"),
        this.rules.gameField,
        field((w) => w.level, this.kind),
        field((w) => w.puzzles(MOST_PUZZLES), this.count),
      ),
      h(
        "div",
        { class: "row" },
        field((w) => w.deck, this.cards),
        field((w) => w.lowest, this.lowest, "narrow"),
        field((w) => w.highest, this.highest, "narrow"),
        field(this.digitsLabel, this.digits, "narrow"),
        field((w) => w.size, this.size, "narrow"),
        this.target.fields,
        field((w) => w.layout, this.layout),
      ),
      this.rules.element,
    ];
    this.cards.addEventListener("change", () => this.suitCards());
  }

  get isBlank(): boolean {
    return !this.seed;
  }

  get isChart(): boolean {
    return this.cards.value === "digits";
  }

  /** Other puzzles make it a new sheet, which follows the newest edition. */
  renew(hasNewSeed: boolean): void {
    this.edition = NEWEST_EDITION;
    if (hasNewSeed) this.seed = newSeed();
  }

  /** All of the link is read before any field is set, so that a broken one changes nothing. */
  read(address: Address): void {
    allowKeys(address, [...KEYS, ...RULE_KEYS]);
    if (address.path) throw new BrokenLink(address.path);
    const within = (input: HTMLInputElement) => (text: string) =>
      /^-?\d+$/.test(text) && Number(text) >= Number(input.min) && Number(text) <= Number(input.max);
    const isCardRange = (text: string): boolean => rangeOf(text)?.map(String).every(within(this.lowest)) ?? false;
    const seed = readKey(address, "seed", (text) => /^\d{1,20}$/.test(text) && BigInt(text) < 1n << 64n);
    const edition = Number(readKey(address, "edition", among(["1", "2"])) ?? (seed ? 1 : NEWEST_EDITION)) as Edition;
    const from = readKey(address, "from", isCardRange);
    const digits = readKey(address, "digits", (text) => new RegExp(`^${DIGITS}$`).test(text));
    const rules = readRules(address);
    // In a link that names no sheet yet, one key implies the others, as it does in the form.
    const isNamed = address.keys.has("game") || address.keys.has("countdown");
    const impliedCards = from ? "range" : digits ? "digits" : isNamed ? cardsOf(gameOf(rules)) : "playing";
    const cards = readKey(address, "cards", among(CARDS)) ?? (seed ? "playing" : impliedCards);
    const usual = usualHand(seed ? "playing" : cards);
    const values: [{ value: string }, string][] = [
      [this.cards, cards],
      [this.digits, digits ?? usualDigits(gameOf(rules))],
      [this.size, readKey(address, "size", within(this.size)) ?? usual.size],
      [this.target, address.keys.get("target") ?? usual.target],
      [this.kind, readKey(address, "level", among(KINDS)) ?? "any"],
      [this.count, readKey(address, "puzzles", within(this.count)) ?? "8"],
      [this.title, readKey(address, "title", (text) => text.length <= LONGEST_TITLE) ?? ""],
      [this.layout, readKey(address, "layout", among(LAYOUTS)) ?? "sheet"],
    ];
    for (const [control, value] of values) control.value = value;
    [this.lowest.value = "", this.highest.value = ""] = (from ?? "1..9").split("..");
    this.rules.set(
      withFlags(rules, seed ? [] : gameNamed(cards).rules.flags),
      isNamed ? gameInAddress(address) : cards,
    );
    [this.seed, this.edition, this.suitedCards] = [seed ?? newSeed(), edition, cards];
  }

  get address(): Address {
    const ofDeal: [string, string][] = [
      ["seed", this.seed],
      ["from", this.cards.value === "range" ? this.from : ""],
      ["size", this.size.value],
      ["level", this.kind.value],
      ["puzzles", this.count.value],
      ["layout", this.layout.value === "sheet" ? "" : this.layout.value],
      ["edition", `${this.edition}`],
    ];
    const fields: [string, string][] = [
      ...(this.isChart ? [["digits", this.digits.value] as [string, string]] : ofDeal),
      ["cards", this.cards.value],
      ["target", this.target.value],
      ["title", this.title.value],
    ];
    const keys = new Map([...fields.filter(([, value]) => value), ...this.rules.keys]);
    return { view: "worksheet", path: "", keys };
  }

  /** A field that is hidden is disabled too, so that it cannot make the form invalid. */
  showFields(): void {
    const show = (isShown: boolean, ...controls: (HTMLInputElement | HTMLSelectElement)[]): void => {
      for (const control of controls) {
        control.disabled = !isShown;
        control.parentElement?.toggleAttribute("hidden", !isShown);
      }
    };
    show(this.cards.value === "range", this.lowest, this.highest);
    show(this.isChart, this.digits);
    show(!this.isChart, this.size, this.kind, this.count, this.layout);
    const isYear = this.rules.game.name === "year";
    fill(this.digitsLabel, (w) => (isYear ? w.year : w.digits));
  }

  /** Or else what is wrong with the form. */
  order(form: HTMLFormElement): Order | { fault: Phrase } {
    const invalid = form.querySelector<HTMLInputElement>("input:invalid");
    if (invalid) {
      const label = (): string => invalid.parentElement?.firstElementChild?.textContent ?? "";
      return { fault: (w) => w.badField(label(), invalid.min, invalid.max) };
    }
    const range = rangeOf(this.target.value);
    const rules = this.rules.value;
    if (this.isChart) {
      const puzzle = { hand: Array.from(this.digits.value).join(" "), target: this.target.first, rules };
      const fits = range && range[1] - range[0] < MOST_TARGETS_ON_CHART;
      return fits ? { puzzle, range } : { fault: (w) => w.badRange(MOST_TARGETS_ON_CHART) };
    }
    const numbers = this.cards.value === "range" ? rangeOf(this.from) : undefined;
    const target = this.target.isRange ? range : this.target.value;
    if (numbers === null || target === null) return { fault: (w) => w.badRange() };
    const deck = { game: gameNamed(this.cards.value).name, size: this.size.valueAsNumber, numbers, target };
    const deal = { deck, rules, kind: this.kind.value, seed: this.seed };
    return { deal, count: this.count.valueAsNumber, edition: this.edition };
  }

  private get from(): string {
    return `${this.lowest.valueAsNumber}..${this.highest.valueAsNumber}`;
  }

  private suitGame(game: NamedGame): void {
    this.cards.value = this.suitedCards = cardsOf(game);
    this.digits.value = usualDigits(game);
    ({ size: this.size.value, target: this.target.value } = usualHand(this.cards.value));
  }

  /** Choosing a game's own cards, or leaving them, also sets that game's rules, size and targets. */
  private suitCards(): void {
    const [before, cards] = [this.suitedCards, this.cards.value];
    this.suitedCards = cards;
    if (usualHand(before).target === usualHand(cards).target) return;
    this.rules.set(withFlags(this.rules.value, gameNamed(cards).rules.flags, gameNamed(before).rules.flags), cards);
    ({ size: this.size.value, target: this.target.value } = usualHand(cards));
  }
}
