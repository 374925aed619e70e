// What the page uses of tf24.h. The build exports each function that is named here, and a test holds each
// number to the header.

export type Pointer = number;

export const TF24_YES = 1;
export const TF24_MIN_NUMBERS = 2;
export const TF24_MAX_RATED_NUMBERS = 6;

export enum Status {
  Ok,
  Argument,
  Memory,
  Exhausted = 10,
  Internal = 12,
  IllegalStep = 17,
}
export enum TextKind {
  Arithmetic = 2,
  OnHand,
}
export enum Style {
  Latex = 3,
  Pretty,
}
export enum Reach {
  Range = 1,
}
export enum Wanted {
  Solvable,
  Unsolvable,
  Easy,
  Medium,
  Hard,
  Mixed,
}

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(bytes: number): Pointer;
  free(memory: Pointer): void;
  progress_callback(): Pointer;
  solution_callback(): Pointer;
  value_callback(): Pointer;

  tf24_solver_new(): Pointer;
  tf24_message_template(solver: Pointer): Pointer;
  tf24_message_argument(solver: Pointer, index: number): Pointer;
  tf24_set_progress(solver: Pointer, callback: Pointer, context: Pointer): void;
  tf24_set_option(solver: Pointer, option: number, value: bigint): Status;
  tf24_get_option(solver: Pointer, option: number): bigint;
  tf24_option_name(option: number): Pointer;
  tf24_preset_name(preset: number): Pointer;
  tf24_preset_deck(preset: number): number;
  tf24_set_preset(solver: Pointer, preset: number): Status;
  tf24_set_operators_text(solver: Pointer, text: Pointer): Status;
  tf24_bound(solver: Pointer): bigint;
  tf24_operator_symbol(operator: number): Pointer;

  tf24_set_hand_text(solver: Pointer, text: Pointer): Status;
  tf24_set_target_text(solver: Pointer, text: Pointer): Status;
  tf24_hand_size(solver: Pointer): number;
  tf24_hand_number(solver: Pointer, index: number): Pointer;
  tf24_target(solver: Pointer): Pointer;
  tf24_has_own_target(solver: Pointer): number;
  tf24_value_text(solver: Pointer, number: Pointer): Pointer;

  tf24_find(solver: Pointer, verdict: Pointer, solution: Pointer): Status;
  tf24_list_closest(solver: Pointer, callback: Pointer, context: Pointer): Status;
  tf24_reach(solver: Pointer, kind: Reach, first: number, last: number, callback: Pointer, context: Pointer): Status;
  tf24_format(solver: Pointer, solution: Pointer, style: Style, text: Pointer): Status;
  tf24_solution_value(solution: Pointer): Pointer;
  tf24_solution_steps(solution: Pointer): number;
  tf24_solution_tree(solution: Pointer): Pointer;
  tf24_node_step(node: Pointer, left: Pointer, right: Pointer): number;
  tf24_node_text(solver: Pointer, node: Pointer): Pointer;

  tf24_check_bytes(solver: Pointer, answer: Pointer, length: number, reason: Pointer): Status;
  tf24_reason_name(reason: number): Pointer;
  tf24_classify(solver: Pointer, text: Pointer, length: number, kind: Pointer): Status;
  tf24_answer_is_sound(solver: Pointer): number;
  tf24_answer_value(solver: Pointer): Pointer;
  tf24_apply_step(solver: Pointer, operator: number, left: number, right: number): Status;
  tf24_countdown_score(solver: Pointer, value: Pointer): number;

  tf24_rate_in_deck(solver: Pointer, deck: Pointer, level: Pointer, score: Pointer): Status;
  tf24_is_classic(solver: Pointer): number;
  tf24_level_name(level: number): Pointer;

  tf24_deck_new(kind: number): Pointer;
  tf24_deck_free(deck: Pointer): void;
  tf24_deck_set_size(deck: Pointer, size: number): Status;
  tf24_deck_set_large(deck: Pointer, tiles: number): Status;
  tf24_deck_set_numbers(deck: Pointer, first: number, last: number): Status;
  tf24_deck_set_targets(deck: Pointer, first: number, last: number): Status;
  tf24_deck_set_usual_targets(deck: Pointer): void;
  tf24_deck_get_size(deck: Pointer): number;
  tf24_deck_get_targets(deck: Pointer, first: Pointer, last: Pointer): number;
  tf24_dealer_new(solver: Pointer, deck: Pointer, wanted: Wanted, seed: bigint, dealer: Pointer): Status;
  tf24_dealer_next(dealer: Pointer, solver: Pointer): Status;
  tf24_dealer_free(dealer: Pointer): void;
}
