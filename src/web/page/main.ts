// The frame: navigation, language and theme, and which view the address asks for.

import { PlayView } from "./play/view";
import {
  type Address,
  among,
  BrokenLink,
  entryState,
  hashOf,
  lastAddresses,
  readAddress,
  readKey,
  setEntryState,
  viewInAddress,
  visit,
  writeAddress,
} from "./shared/address";
import { button, fill, h, say, speak } from "./shared/dom";
import { selectMathWhole } from "./shared/math";
import { save, stored } from "./shared/storage";
import { guardAgainstDoubleTaps } from "./shared/taps";
import { SolveView } from "./solve/view";
import { english } from "./words/english";
import { chinese } from "./words/chinese";
import { WorksheetView } from "./worksheet/view";

interface View {
  element: HTMLElement;
  /** Throws BrokenLink if the address makes no sense. */
  open(address: Address): void;
}

const NAMES = ["play", "solve", "worksheet"] as const;
type Name = (typeof NAMES)[number];

const views: Record<Name, View> = { play: new PlayView(), solve: new SolveView(), worksheet: new WorksheetView() };
const links = NAMES.map((name) => {
  const link = h("a", { href: `#${name}` }, (w) => w.views[name]);
  link.addEventListener("click", () => (link.hash = hashOf(lastAddresses.get(name) ?? readAddress(name))));
  return link;
});
const notice = h("div", { class: "notice", role: "alert" });
let shown: Name = "play";

function isChinese(): boolean {
  return (visit.language ?? stored.language ?? navigator.language).startsWith("zh");
}

function isDark(): boolean {
  return stored.theme ? stored.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function applyChoices(): void {
  document.documentElement.lang = isChinese() ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  speak(isChinese() ? chinese : english);
  document.title = `${say((w) => w.views[shown])} · tf24`;
}

function choose(choice: Partial<typeof stored>): void {
  visit.language = choice.language ?? visit.language;
  save(choice);
  applyChoices();
  const address = lastAddresses.get(shown);
  if (address) writeAddress(address, "replaceState");
}

function show(name: Name): void {
  shown = name;
  NAMES.forEach((other, i) => {
    views[other].element.hidden = other !== name;
    links[i]?.setAttribute("aria-current", other === name ? "page" : "false");
  });
  applyChoices();
}

function follow(isStart = false): void {
  fill(notice);
  const name = NAMES.find((known) => known === viewInAddress());
  const isOtherView = name !== shown;
  // Going back or forward keeps the language, whichever an address had at the time.
  const isNewAddress = isStart || !entryState();
  setEntryState(entryState() ?? {});
  show(name ?? "play");
  try {
    const address = readAddress(location.hash);
    if (!name && address.view) throw new BrokenLink(address.view);
    if (isNewAddress) visit.language = readKey(address, "lang", among(["en", "zh"])) ?? visit.language;
    address.keys.delete("lang");
    applyChoices();
    // A form stays as it was left, with whatever had been typed into it.
    const last = lastAddresses.get(shown);
    if (isOtherView && shown !== "play" && last && hashOf(last) === hashOf(address)) writeAddress(last, "replaceState");
    else views[shown].open(address);
  } catch (error) {
    if (!(error instanceof BrokenLink)) throw error;
    fill(notice, (w) => w.brokenLink(error.message));
    views[shown].open(readAddress(""));
    scrollTo({ top: 0 });
  }
}

const licences = document.getElementById("licences");
licences?.removeAttribute("hidden");

document.body.append(
  h(
    "header",
    {},
    h("h1", {}, "tf", h("b", {}, "24")),
    h("nav", {}, links),
    h(
      "div",
      { class: "choices" },
      button(
        (w) => w.otherLanguage,
        () => choose({ language: isChinese() ? "en" : "zh" }),
        { class: "quiet", lang: (w) => w.otherLanguageCode },
      ),
      button(h("span", { class: "half-moon" }), () => choose({ theme: isDark() ? "light" : "dark" }), {
        class: "quiet",
        "aria-label": (w) => w.theme,
        title: (w) => w.theme,
      }),
    ),
  ),
  h(
    "main",
    {},
    notice,
    NAMES.map((name) => views[name].element),
  ),
  h(
    "footer",
    {},
    h(
      "details",
      {},
      h("summary", {}, (w) => w.licences),
      h("p", {}, (w) => w.about),
      licences,
    ),
  ),
);
addEventListener("hashchange", () => follow());
// A link to the present address changes nothing, but the form may have been edited since.
addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.href === location.href) follow();
});
addEventListener("submit", () => fill(notice));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyChoices);
guardAgainstDoubleTaps();
selectMathWhole();
follow(true);
