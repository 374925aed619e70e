// Worksheet: the form, which the address mirrors, and the sheet that it describes.

import { Engine } from "../../engine/client";
import { TF24_MAX_RATED_NUMBERS, TF24_MIN_NUMBERS } from "../../engine/exports";
import type { SheetPuzzle } from "../../engine/service";
import type { Deal, Kind } from "../../engine/types";
import { KINDS } from "../play/games";
import { activityOf, explain, problem } from "../shared/activity";
import {
  type Address,
  allowKeys,
  newSeed,
  rangeOf,
  readKey,
  readRules,
  RULE_KEYS,
  ruleKeys,
  writeAddress,
} from "../shared/address";
import { button, fill, h } from "../shared/dom";
import { copyLinkButton, field, form, numberInput, select, textInput } from "../shared/fields";
import { RulesForm } from "../shared/rules-form";
import { TargetFields, USUAL_TARGET } from "../shared/target-fields";
import { sheetOf } from "./sheet";

const CARDS = ["playing", "range", "countdown"] as const;
type Cards = (typeof CARDS)[number];

const MOST_PUZZLES = 96;
const LONGEST_TITLE = 80;
const LARGEST_CARD = 9999;
const KEYS = ["seed", "cards", "from", "size", "target", "level", "puzzles", "title", ...RULE_KEYS];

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
  private readonly printButton = button(
    (w) => w.print,
    () => print(),
    { class: "primary" },
  );
  private readonly pages = h("div", { class: "pages" });
  private readonly form: HTMLFormElement;
  private seed = "";
  private sheets = 0;
  private dealt?: { order: string; puzzles: SheetPuzzle[] };

  constructor() {
    const shuffle = (): void => {
      this.seed = newSeed();
      void this.make();
    };
    this.form = form(
      { class: "panel" },
      () => void this.make(),
      h(
        "div",
        { class: "row" },
        field((w) => w.title, this.title, "wide"),
        field((w) => w.level, this.kind),
        field((w) => w.puzzles, this.count, "narrow"),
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
        this.printButton,
        button((w) => w.newPuzzles, shuffle),
        copyLinkButton(),
      ),
    );
    this.cards.addEventListener("change", () => this.suitCards());
    this.form.addEventListener("change", () => void this.make());
    this.title.addEventListener("input", () => void this.make());
    this.element = h("div", { class: "worksheet" }, this.form, activityOf(this.engine), this.pages);
  }

  open(address: Address): void {
    allowKeys(address, KEYS);
    if (address.keys.size > 0 || !this.seed) this.read(address);
    void this.make();
  }

  private read(address: Address): void {
    const within = (input: HTMLInputElement) => (text: string) =>
      /^-?\d+$/.test(text) && Number(text) >= Number(input.min) && Number(text) <= Number(input.max);
    const isCardRange = (text: string): boolean => rangeOf(text)?.map(String).every(within(this.lowest)) ?? false;
    const among = (values: readonly string[]) => (text: string) => values.includes(text);
    const seed = readKey(address, "seed", (text) => /^\d{1,20}$/.test(text) && BigInt(text) < 1n << 64n);
    const from = readKey(address, "from", isCardRange) ?? "1..9";
    this.cards.value = (readKey(address, "cards", among(CARDS)) ?? "playing") as Cards;
    [this.lowest.value = "", this.highest.value = ""] = from.split("..");
    this.size.value = readKey(address, "size", within(this.size)) ?? "4";
    this.target.value = address.keys.get("target") ?? USUAL_TARGET;
    this.kind.value = (readKey(address, "level", among(KINDS)) ?? "any") as Kind;
    this.count.value = readKey(address, "puzzles", within(this.count)) ?? "8";
    this.title.value = readKey(address, "title", (text) => text.length <= LONGEST_TITLE) ?? "";
    this.rules.value = readRules(address);
    this.seed = seed ?? newSeed();
  }

  private write(): void {
    const fields: [string, string][] = [
      ["seed", this.seed],
      ["cards", this.cards.value],
      ["from", this.cards.value === "range" ? this.from : ""],
      ["size", this.size.value],
      ["target", this.target.value],
      ["level", this.kind.value],
      ["puzzles", this.count.value],
      ["title", this.title.value],
    ];
    const keys = new Map([...fields.filter(([, value]) => value), ...ruleKeys(this.rules.value)]);
    writeAddress({ view: "worksheet", path: "", keys }, "replaceState");
  }

  private get from(): string {
    return `${this.lowest.valueAsNumber}..${this.highest.valueAsNumber}`;
  }

  /** Choosing Countdown's tiles, or leaving them, also fills in the rest as that game has it. */
  private suitCards(): void {
    const isCountdown = this.cards.value === "countdown";
    const { rules } = this;
    if (isCountdown === rules.value.flags.includes("countdown")) return;
    rules.value = { ...rules.value, flags: isCountdown ? ["countdown"] : [] };
    [this.size.value, this.target.value] = isCountdown ? ["6", "100..999"] : ["4", USUAL_TARGET];
  }

  private get deal(): Deal | null {
    const numbers = this.cards.value === "range" ? rangeOf(this.from) : undefined;
    const target = this.target.isRange ? rangeOf(this.target.value) : this.target.value;
    if (numbers === null || target === null) return null;
    const deck = { isCountdown: this.cards.value === "countdown", size: this.size.valueAsNumber, numbers, target };
    return { deck, rules: this.rules.value, kind: this.kind.value, seed: this.seed };
  }

  private async make(): Promise<void> {
    const turn = ++this.sheets;
    for (const element of this.rangeFields) element.hidden = this.cards.value !== "range";
    this.lowest.disabled = this.highest.disabled = this.cards.value !== "range";
    this.engine.stop();
    this.printButton.disabled = true;
    const { deal } = this;
    if (!this.form.reportValidity() || !deal) {
      fill(
        this.pages,
        problem((w) => (deal ? w.badForm : w.badRange())),
      );
      return;
    }
    this.write();
    try {
      const order = JSON.stringify([deal, this.count.value]);
      if (this.dealt?.order !== order) {
        fill(this.pages);
        this.dealt = { order, puzzles: await this.engine.ask("sheet", deal, this.count.valueAsNumber) };
      }
      fill(this.pages, sheetOf(this.dealt.puzzles, deal, this.title.value || ((w) => w.sheet.title)));
      this.printButton.disabled = false;
    } catch (error) {
      if (turn === this.sheets) fill(this.pages, problem(explain(error)));
    }
  }
}
