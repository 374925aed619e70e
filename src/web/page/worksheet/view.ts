// Worksheet: the form, which the address mirrors, and the sheet that it describes.

import { Engine } from "../../engine/client";
import { TF24_MAX_RATED_NUMBERS, TF24_MIN_NUMBERS } from "../../engine/exports";
import type { SheetPuzzle } from "../../engine/service";
import type { Edition } from "../../engine/sheet";
import type { Deal, Deck, Rules } from "../../engine/types";
import { KINDS } from "../play/games";
import { activityOf, explain, problem } from "../shared/activity";
import {
  type Address,
  allowKeys,
  among,
  BrokenLink,
  newSeed,
  rangeOf,
  readKey,
  readRules,
  RULE_KEYS,
  ruleKeys,
  writeAddress,
} from "../shared/address";
import { button, fill, h, say } from "../shared/dom";
import { copyLinkButton, field, form, numberInput, select, textInput } from "../shared/fields";
import { RulesForm } from "../shared/rules-form";
import { TargetFields, USUAL_TARGET } from "../shared/target-fields";
import { LAYOUTS, sheetOf } from "./sheet";

const CARDS = ["playing", "range", "countdown"] as const;

const USUAL_HAND = { size: "4", target: USUAL_TARGET };
const COUNTDOWN_HAND = { size: "6", target: "100..999" };

const NEWEST_EDITION = 2;
const MOST_PUZZLES = 96;
const LONGEST_TITLE = 80;
const LARGEST_CARD = 9999;
const KEYS = [
  "seed",
  "edition",
  "layout",
  "cards",
  "from",
  "size",
  "target",
  "level",
  "puzzles",
  "title",
  ...RULE_KEYS,
];

function withCountdown(rules: Rules, isOn: boolean): Rules {
  const flags = rules.flags.filter((flag) => flag !== "countdown");
  return isOn ? { ...rules, game: undefined, flags: [...flags, "countdown"] } : { ...rules, flags };
}

export class WorksheetView {
  readonly element: HTMLElement;

  private readonly engine = new Engine();
  private readonly title = textInput({ name: "title", maxlength: LONGEST_TITLE, placeholder: (w) => w.sheet.title });
  private readonly cards = select("cards", CARDS, (value) => (w) => w.cards[value]);
  private readonly lowest = numberInput("lowest", -LARGEST_CARD, LARGEST_CARD);
  private readonly highest = numberInput("highest", -LARGEST_CARD, LARGEST_CARD);
  private readonly rangeFields = [
    field((w) => w.lowest, this.lowest, "narrow"),
    field((w) => w.highest, this.highest, "narrow"),
  ];
  private readonly size = numberInput("size", TF24_MIN_NUMBERS, TF24_MAX_RATED_NUMBERS);
  private readonly target = new TargetFields();
  private readonly kind = select("level", KINDS, (value) => (w) => w.kinds[value]);
  private readonly count = numberInput("puzzles", 1, MOST_PUZZLES);
  private readonly rules = new RulesForm();
  private readonly layout = select("layout", LAYOUTS, (value) => (w) => w.layouts[value]);
  private readonly pages = h("div", { class: "pages" });
  private readonly form: HTMLFormElement;
  private seed = "";
  private edition: Edition = NEWEST_EDITION;
  private hasTiles = false;
  private sheets = 0;
  /** Whether the latest sheet can be printed. */
  private isPrintable = Promise.resolve(false);
  private dealt?: { order: string; puzzles: SheetPuzzle[] };

  constructor() {
    const shuffle = (): void => {
      this.seed = newSeed();
      this.edition = NEWEST_EDITION;
      this.update();
    };
    this.form = form(
      { class: "panel" },
      () => this.update(),
      h(
        "div",
        { class: "row" },
        field((w) => w.title, this.title, "wide"),
        field((w) => w.level, this.kind),
        field((w) => w.puzzles, this.count, "narrow"),
        field((w) => w.layout, this.layout),
      ),
      h(
        "div",
        { class: "row" },
        field((w) => w.deck, this.cards),
        this.rangeFields,
        field((w) => w.size, this.size, "narrow"),
        this.target.fields,
      ),
      this.rules.element,
      h(
        "div",
        { class: "row" },
        button(
          (w) => w.print,
          () => void this.isPrintable.then((isReady) => isReady && print()),
          { class: "primary" },
        ),
        button((w) => w.newPuzzles, shuffle),
        copyLinkButton(),
      ),
    );
    this.cards.addEventListener("change", () => this.suitCards());
    this.form.addEventListener("change", ({ target }) => {
      // Only other puzzles make it a new sheet.
      if (target !== this.title && target !== this.layout) this.edition = NEWEST_EDITION;
      this.update();
    });
    this.title.addEventListener("input", () => this.update());
    this.element = h("div", { class: "worksheet" }, this.form, activityOf(this.engine), this.pages);
  }

  open(address: Address): void {
    allowKeys(address, KEYS);
    if (address.path) throw new BrokenLink(address.path);
    if (address.keys.size > 0 || !this.seed) this.read(address);
    this.update();
  }

  /** All of the link is read before any field is set, so that a broken one changes nothing. */
  private read(address: Address): void {
    const within = (input: HTMLInputElement) => (text: string) =>
      /^-?\d+$/.test(text) && Number(text) >= Number(input.min) && Number(text) <= Number(input.max);
    const isCardRange = (text: string): boolean => rangeOf(text)?.map(String).every(within(this.lowest)) ?? false;
    const seed = readKey(address, "seed", (text) => /^\d{1,20}$/.test(text) && BigInt(text) < 1n << 64n);
    const edition = Number(readKey(address, "edition", among(["1", "2"])) ?? (seed ? 1 : NEWEST_EDITION)) as Edition;
    const from = readKey(address, "from", isCardRange);
    const rules = readRules(address);
    // In a link that names no sheet yet, one key implies the others, as it does in the form.
    const impliedCards = from ? "range" : rules.flags.includes("countdown") ? "countdown" : "playing";
    const cards = readKey(address, "cards", among(CARDS)) ?? (seed ? "playing" : impliedCards);
    const impliesCountdown = !seed && cards === "countdown";
    const usual = impliesCountdown ? COUNTDOWN_HAND : USUAL_HAND;
    const values: [{ value: string }, string][] = [
      [this.cards, cards],
      [this.size, readKey(address, "size", within(this.size)) ?? usual.size],
      [this.target, address.keys.get("target") ?? usual.target],
      [this.kind, readKey(address, "level", among(KINDS)) ?? "any"],
      [this.count, readKey(address, "puzzles", within(this.count)) ?? "8"],
      [this.title, readKey(address, "title", (text) => text.length <= LONGEST_TITLE) ?? ""],
      [this.layout, readKey(address, "layout", among(LAYOUTS)) ?? "sheet"],
    ];
    for (const [control, value] of values) control.value = value;
    [this.lowest.value = "", this.highest.value = ""] = (from ?? "1..9").split("..");
    this.rules.value = impliesCountdown ? withCountdown(rules, true) : rules;
    [this.seed, this.edition, this.hasTiles] = [seed ?? newSeed(), edition, cards === "countdown"];
  }

  writeLink(): void {
    if (!this.seed || !this.form.checkValidity()) return;
    const fields: [string, string][] = [
      ["seed", this.seed],
      ["cards", this.cards.value],
      ["from", this.cards.value === "range" ? this.from : ""],
      ["size", this.size.value],
      ["target", this.target.value],
      ["level", this.kind.value],
      ["puzzles", this.count.value],
      ["title", this.title.value],
      ["layout", this.layout.value === "sheet" ? "" : this.layout.value],
      ["edition", `${this.edition}`],
      ["lang", say((w) => w.code)],
    ];
    const keys = new Map([...fields.filter(([, value]) => value), ...ruleKeys(this.rules.value)]);
    writeAddress({ view: "worksheet", path: "", keys }, "replaceState");
  }

  private get from(): string {
    return `${this.lowest.valueAsNumber}..${this.highest.valueAsNumber}`;
  }

  /** Choosing Countdown's tiles, or leaving them, also sets that game's rule, size and targets. */
  private suitCards(): void {
    const hasTiles = this.cards.value === "countdown";
    if (hasTiles === this.hasTiles) return;
    this.hasTiles = hasTiles;
    this.rules.value = withCountdown(this.rules.value, hasTiles);
    ({ size: this.size.value, target: this.target.value } = hasTiles ? COUNTDOWN_HAND : USUAL_HAND);
  }

  private get deal(): Deal | null {
    const numbers = this.cards.value === "range" ? rangeOf(this.from) : undefined;
    const target = this.target.isRange ? rangeOf(this.target.value) : this.target.value;
    if (numbers === null || target === null) return null;
    const game = this.cards.value === "countdown" ? "countdown" : undefined;
    const deck: Deck = { game, size: this.size.valueAsNumber, numbers, target };
    return { deck, rules: this.rules.value, kind: this.kind.value, seed: this.seed };
  }

  private update(): void {
    this.isPrintable = this.make();
  }

  private async make(): Promise<boolean> {
    const turn = ++this.sheets;
    for (const element of this.rangeFields) element.hidden = this.cards.value !== "range";
    this.lowest.disabled = this.highest.disabled = this.cards.value !== "range";
    this.engine.stop();
    const { deal, edition } = this;
    if (!this.form.checkValidity() || !deal) {
      fill(
        this.pages,
        problem((w) => (deal ? w.badForm : w.badRange())),
      );
      return false;
    }
    this.writeLink();
    try {
      const order = JSON.stringify([deal, this.count.value, edition]);
      if (this.dealt?.order !== order) {
        fill(this.pages);
        this.dealt = { order, puzzles: await this.engine.ask("sheet", deal, this.count.valueAsNumber, edition) };
      }
      fill(
        this.pages,
        sheetOf(this.dealt.puzzles, deal, this.title.value || ((w) => w.sheet.title), this.layout.value),
      );
      return true;
    } catch (error) {
      if (turn === this.sheets) fill(this.pages, problem(explain(error)));
      return false;
    }
  }
}
