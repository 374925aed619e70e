// Finds a printed sheet again: by the code on its key, or among the last that were printed here.

import { type Address, hashOf, readAddress } from "../shared/address";
import { fill, h } from "../shared/dom";
import { field, form, textInput } from "../shared/fields";
import { MOST_PRINTED_SHEETS, refresh, save, stored, today } from "../shared/storage";

/** A link with a seed implies these, or they do not change the puzzles. */
const UNWRITTEN = /^(cards=playing|size=4|target=24|level=any|puzzles=8|edition=1|layout=.*|title=.*)$/s;

/** The keys of the sheet's link, with spaces between them. */
export function codeOf({ keys }: Address): string {
  const parts = Array.from(keys, ([key, value]) => (value ? `${key}=${value}` : key));
  return parts.filter((part) => !UNWRITTEN.test(part)).join(" ");
}

export class Finder {
  readonly element: HTMLElement;

  private readonly code = textInput({ name: "code", placeholder: "seed=1234 edition=2", required: true });
  private readonly recent = h("ul", { class: "recent" });

  constructor(private readonly presentSheet: () => Address) {
    const details = h(
      "details",
      {},
      h("summary", {}, (w) => w.finder.open),
      h(
        "div",
        { class: "row" },
        field((w) => w.finder.code, this.code, "wide"),
        h("button", {}, (w) => w.finder.find),
      ),
      this.recent,
    );
    details.addEventListener("toggle", () => this.showRecent());
    this.element = form({ class: "finder" }, () => (location.hash = this.typedHash()), details);
  }

  rememberPrinted(): void {
    refresh();
    const link = hashOf(this.presentSheet());
    const others = stored.printedSheets.filter((sheet) => sheet.link !== link);
    save({ printedSheets: [{ link, date: today() }, ...others].slice(0, MOST_PRINTED_SHEETS) });
    this.showRecent();
  }

  /** A whole link will do too, and so will a seed alone, for the settings that are in the form. */
  private typedHash(): string {
    const typed = this.code.value.normalize("NFKC").trim();
    if (typed.includes("#")) return typed.slice(typed.indexOf("#"));
    const present = this.presentSheet();
    if (/^\d+$/.test(typed)) return hashOf({ ...present, keys: present.keys.set("seed", typed) });
    return `#worksheet?${typed
      .toLowerCase()
      .replace(/ *= */g, "=")
      .split(/[\s&]+/)
      .join("&")}`;
  }

  private showRecent(): void {
    const items = stored.printedSheets.map(({ link, date }) => {
      const address = readAddress(link);
      return h(
        "li",
        {},
        h("a", { href: link }, date, " ", address.keys.get("title") ?? ((w) => w.sheet.title)),
        " ",
        h("code", { class: "muted" }, codeOf(address)),
      );
    });
    fill(this.recent, items);
  }
}
