// Decks, and a dealer that is kept for as long as the same deal is asked for.

import { type Pointer, Status, Wanted } from "./exports";
import type { Solver } from "./solver";
import { type Deal, type Deck, Failure, type Kind, type Posed, USUAL_TARGET } from "./types";

const WANTED: Record<Kind, Wanted> = {
  easy: Wanted.Easy,
  medium: Wanted.Medium,
  hard: Wanted.Hard,
  any: Wanted.Solvable,
  mixed: Wanted.Mixed,
  impossible: Wanted.Unsolvable,
};

/** The caller frees it. */
export function newDeck({ c, presets }: Solver, { game, size, large, numbers, target }: Deck): Pointer {
  const deck = c.tf24_deck_new(c.tf24_preset_deck(game ? presets.indexOf(game) : 0));
  if (!deck) throw new Failure("memory");
  if (target === undefined) c.tf24_deck_set_usual_targets(deck);
  const statuses = [
    size === undefined ? Status.Ok : c.tf24_deck_set_size(deck, size),
    large === undefined ? Status.Ok : c.tf24_deck_set_large(deck, large),
    numbers ? c.tf24_deck_set_numbers(deck, ...numbers) : Status.Ok,
    Array.isArray(target) ? c.tf24_deck_set_targets(deck, ...target) : Status.Ok,
  ];
  if (statuses.every((status) => status === Status.Ok)) return deck;
  c.tf24_deck_free(deck);
  throw new Failure("input", { template: "there is no such deck", given: [] });
}

export class Dealer {
  private deck: Pointer = 0;
  private handle: Pointer = 0;
  private dealing = "";
  private dealt = 0;

  constructor(private readonly solver: Solver) {}

  private restart(deal: Deal): void {
    const {
      solver,
      solver: { c },
    } = this;
    c.tf24_dealer_free(this.handle);
    c.tf24_deck_free(this.deck);
    this.handle = this.deck = this.dealt = 0;
    this.dealing = "";
    solver.setRules(deal.rules);
    solver.setTarget(typeof deal.deck.target === "string" ? deal.deck.target : USUAL_TARGET);
    this.deck = newDeck(solver, deal.deck);
    solver.must(c.tf24_dealer_new(solver.handle, this.deck, WANTED[deal.kind], BigInt(deal.seed), solver.outputs[0]));
    this.handle = solver.word(solver.outputs[0]);
    this.dealing = JSON.stringify(deal);
  }

  /** The caller keeps the place, counting from 0, since a Worker that is stopped forgets it. */
  puzzleAt(deal: Deal, place: number): Posed {
    if (this.dealing !== JSON.stringify(deal) || this.dealt > place) this.restart(deal);
    for (; this.dealt <= place; this.dealt++)
      this.solver.must(this.solver.c.tf24_dealer_next(this.handle, this.solver.handle));
    return this.solver.posed();
  }
}
