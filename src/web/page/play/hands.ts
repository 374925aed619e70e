// Where hands come from: a deal, a link or the date. The hands in play last as long as the browser's tab.

import type { Engine } from "../../engine/client";
import { type Deal, Failure, type Posed, type Rules } from "../../engine/types";
import { type Address, allowKeys, among, BrokenLink, newSeed, readKey } from "../shared/address";
import { withFlags } from "../shared/named-games";
import { stored, today } from "../shared/storage";
import { GAME_NAMES, type GameName, GAMES } from "./games";
import { piecesOf, Round } from "./round";

/** Change it when the fields of a round change. */
const KEY = "tf24-hands-2";
const MOST_RECENT_HANDS = 50;
const HAND = /^\d{1,4}(,\d{1,4}){1,5}$/;
const TARGET = /^\d{1,6}$/;

export type Source =
  | { from: "deal"; game: GameName; deal: Omit<Deal, "seed"> }
  | { from: "link"; game: GameName; rules: Rules; posed: Posed }
  | { from: "date"; game: GameName; date: string };

function rulesOf(game: GameName, hasNoFractions: boolean): Rules {
  return withFlags(GAMES[game].rules, hasNoFractions ? ["no-fractions"] : []);
}

export function chosenDeal(): Source {
  const { game, kind, large, hasSmallCards, hasNoFractions } = stored;
  const deck = { ...GAMES[game].deck };
  if (deck.game === "countdown") deck.large = Number(large);
  else if (hasSmallCards) deck.numbers = [1, 9];
  return { from: "deal", game, deal: { deck, rules: rulesOf(game, hasNoFractions), kind } };
}

export function sourceOf(address: Address): Source {
  const { path } = address;
  allowKeys(address, HAND.test(path) ? ["game", "target", "no-fractions"] : []);
  if (!path) return chosenDeal();
  if (path === "daily") return { from: "date", game: "classic", date: today() };
  if (!HAND.test(path)) throw new BrokenLink(path);
  const game = (readKey(address, "game", among(GAME_NAMES)) ?? "classic") as GameName;
  const target = readKey(address, "target", (text) => TARGET.test(text)) ?? (game === "ten" ? "10" : "24");
  const rules = rulesOf(game, readKey(address, "no-fractions", (text) => text === "") !== undefined);
  const withoutZeros = (number: string): string => `${Number(number)}`;
  return {
    from: "link",
    game,
    rules,
    posed: { numbers: path.split(",").map(withoutZeros), target: withoutZeros(target) },
  };
}

/** Whether "No fractions" is on in a game that does not have that rule already. */
export function hasExtraRule({ origin: { game, rules } }: Round): boolean {
  return rules.flags.length > GAMES[game].rules.flags.length;
}

export function addressOf(round: Round): Address {
  const { dealt, target } = round;
  const { game } = round.origin;
  const keys = new Map<string, string>();
  if (game !== "classic") keys.set("game", game);
  if (target !== "24" || game === "ten") keys.set("target", target);
  if (hasExtraRule(round)) keys.set("no-fractions", "");
  return {
    view: "play",
    path: piecesOf(dealt)
      .map(({ value }) => value)
      .join(),
    keys,
  };
}

interface Session {
  seed: string;
  /** How far each deal has come, so that no hand is repeated. */
  places: Record<string, number | undefined>;
  /** Each deal starts from the same seed, so another level would deal these again. */
  recent: string[];
  rounds: Record<string, Round>;
}

function restoreSession(): Session {
  try {
    const { seed, places, recent, rounds } = JSON.parse(sessionStorage.getItem(KEY) ?? "") as Session;
    const restored = Object.entries(rounds).map(([key, fields]) => [key, Round.restore(fields)] as const);
    return { seed, places, recent, rounds: Object.fromEntries(restored) };
  } catch {
    return { seed: newSeed(), places: {}, recent: [], rounds: {} };
  }
}

export class Hands {
  private readonly session = restoreSession();

  constructor(private readonly engine: Engine) {}

  /** The source's unfinished round, or else a new one. */
  async take(source: Source): Promise<Round> {
    const key = JSON.stringify(source);
    const round = this.session.rounds[key];
    return round && !round.isOver ? round : (this.session.rounds[key] = await this.start(source));
  }

  save(): void {
    const rounds = Object.fromEntries(Object.entries(this.session.rounds).filter(([, { isOver }]) => !isOver));
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ ...this.session, rounds }));
    } catch {
      // Without storage, a reload deals again.
    }
  }

  private async start(source: Source): Promise<Round> {
    const { game } = source;
    if (source.from === "link") return new Round(source.posed, { game, rules: source.rules, mayBeImpossible: true });
    if (source.from === "date") {
      const { date } = source;
      const deal: Deal = { deck: {}, rules: rulesOf(game, false), kind: "medium", seed: date.replaceAll("-", "") };
      return new Round(await this.engine.ask("deal", deal, 0), {
        game,
        rules: deal.rules,
        mayBeImpossible: false,
        date,
      });
    }
    const { rules, kind } = source.deal;
    const posed = await this.draw(source.deal).catch((error: unknown) => {
      if (!(error instanceof Failure && error.kind === "exhausted")) throw error;
      this.session.seed = newSeed();
      return this.draw(source.deal);
    });
    return new Round(posed, { game, rules, mayBeImpossible: kind === "mixed" });
  }

  private async draw(unseeded: Omit<Deal, "seed">): Promise<Posed> {
    const { session } = this;
    const deal = { ...unseeded, seed: session.seed };
    const key = JSON.stringify(deal);
    const [{ numbers, target }, next] = await this.engine.ask("dealWithSteps", deal, session.places[key] ?? 0);
    session.places[key] = next;
    const hand = `${numbers.join()}=${target}`;
    if (session.recent.includes(hand)) return this.draw(unseeded);
    session.recent = [...session.recent, hand].slice(-MOST_RECENT_HANDS);
    return { numbers, target };
  }
}
