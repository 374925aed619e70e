// Worksheet: the form, the sheet or the chart that it describes, and the marking of a class's answers.

import { Engine } from "../../engine/client";
import type { SheetPuzzle } from "../../engine/service";
import type { Rules } from "../../engine/types";
import { activityOf, explain, problem } from "../shared/activity";
import { type Address, writeAddress } from "../shared/address";
import { chartOf, waysOf } from "../shared/chart";
import { button, type Child, fill, h, type Phrase } from "../shared/dom";
import { copyLinkButton, form } from "../shared/fields";
import { bringIntoView, printButton } from "../shared/taps";
import { codeOf, Finder } from "./finder";
import { type Order, SheetForm } from "./form";
import { Marking } from "./marking";
import { sheetOf } from "./sheet";

/** What the library gave for an order. It can be drawn again with another title or layout. */
interface Paper {
  draw: (title: string) => Child;
  /** None for a chart. */
  sheet?: { puzzles: SheetPuzzle[]; rules: Rules };
}

export class WorksheetView {
  readonly element: HTMLElement;

  private readonly engine = new Engine();
  private readonly fields = new SheetForm();
  private readonly finder = new Finder(() => this.fields.address);
  private readonly marking = new Marking(() => this.showMarking(false));
  private readonly pages = h("div", { class: "pages" });
  private readonly form: HTMLFormElement;
  private readonly dealButtons: HTMLElement[];
  private turns = 0;
  /** Whether the latest paper could be made. */
  private isMade = Promise.resolve(false);
  private made?: { order: string; paper: Paper };

  constructor() {
    const { fields } = this;
    this.dealButtons = [
      button(
        (w) => w.newPuzzles,
        () => void this.shuffle(),
      ),
      button(
        (w) => w.marking.open,
        () => void this.mark(),
      ),
    ];
    this.form = form(
      { class: "panel" },
      () => this.update("pushState"),
      fields.rows,
      h(
        "div",
        { class: "row" },
        printButton(
          (w) => w.print,
          () => this.showPaper().finally(() => this.notePrinting()),
        ),
        this.dealButtons,
        copyLinkButton(),
      ),
    );
    this.form.addEventListener("change", ({ target }) => {
      const isLook = target === fields.title || target === fields.layout;
      if (!isLook) fields.renew(false);
      this.update(isLook ? "replaceState" : "pushState");
    });
    fields.title.addEventListener("input", () => this.update("replaceState"));
    this.element = h(
      "div",
      { class: "worksheet" },
      this.form,
      this.finder.element,
      activityOf(this.engine),
      this.pages,
      this.marking.element,
    );
    addEventListener("beforeprint", () => this.notePrinting());
  }

  open(address: Address): void {
    if (address.path || address.keys.size > 0 || this.fields.isBlank) this.fields.read(address);
    this.update("replaceState");
  }

  private notePrinting(): void {
    if (!this.element.hidden && !this.pages.hidden && this.pages.querySelector(".code")) this.finder.rememberPrinted();
  }

  private async shuffle(): Promise<void> {
    this.fields.renew(true);
    this.update("pushState");
    if (await this.showPaper()) bringIntoView(this.pages.querySelector("li"));
  }

  private async mark(): Promise<void> {
    if (!(await this.showPaper()) || !this.made?.paper.sheet) return;
    const { puzzles, rules } = this.made.paper.sheet;
    this.showMarking(true);
    this.marking.start(puzzles, rules, this.fields.title.value);
  }

  /** Waits for the paper, and returns whether there is one. If not, it shows why. */
  private async showPaper(): Promise<boolean> {
    this.showMarking(false);
    const isMade = await this.isMade;
    if (!isMade) bringIntoView(this.pages);
    return isMade;
  }

  private showMarking(isShown: boolean): void {
    this.pages.hidden = isShown;
    this.marking.element.hidden = !isShown;
  }

  /** Each sheet has its own place in the history, so that Back leads to the key of one that was printed. */
  private update(how: "pushState" | "replaceState"): void {
    this.fields.showFields();
    for (const element of this.dealButtons) element.hidden = this.fields.isChart;
    this.showMarking(false);
    this.isMade = this.make(how);
  }

  private async make(how: "pushState" | "replaceState"): Promise<boolean> {
    const turn = ++this.turns;
    this.engine.stop();
    const order = this.fields.order(this.form);
    if ("fault" in order) return this.refuse(order.fault);
    writeAddress(this.fields.address, how);
    try {
      if (this.made?.order !== JSON.stringify(order)) {
        fill(this.pages);
        const paper = await this.paperOf(order);
        if ("fault" in paper) return this.refuse(paper.fault);
        this.made = { order: JSON.stringify(order), paper };
      }
      fill(this.pages, this.made.paper.draw(this.fields.title.value));
      return true;
    } catch (error) {
      if (turn !== this.turns) return false;
      this.refuse(explain(error));
      bringIntoView(this.pages);
      return false;
    }
  }

  private refuse(fault: Phrase): false {
    fill(this.pages, problem(fault));
    return false;
  }

  private async paperOf(order: Order): Promise<Paper | { fault: Phrase }> {
    if ("range" in order) {
      const { puzzle, range } = order;
      const { solutions, searchBound } = await this.engine.ask("reach", puzzle, range);
      const usual: Phrase = (w) => w.sheet.chart(puzzle.hand.split(" "));
      return { draw: (title) => chartOf(waysOf(solutions, range), puzzle.rules, searchBound, title || usual) };
    }
    const { deal, count, edition } = order;
    const dealt = await this.engine.ask("sheet", deal, count, edition);
    if (!Array.isArray(dealt)) return { fault: (w) => w.tooFew(dealt) };
    return {
      draw: (title) =>
        sheetOf(dealt, deal, title || ((w) => w.sheet.title), this.fields.layout.value, codeOf(this.fields.address)),
      sheet: { puzzles: dealt, rules: deal.rules },
    };
  }
}
