// One tf24_solver, with the pointers and the memory of WebAssembly kept out of sight.

import { type Exports, type Pointer, Status, Style } from "./exports";
import { Failure, type FailureKind, type Message, type Posed, type Puzzle, type Rules } from "./types";

const MEMORY_FOR_SEARCH = 1n << 30n;
const OUTPUTS = 3;
const OUTPUT_BYTES = 8;

const FACES_AS_TEN = 10n;

const FAILURES: Partial<Record<Status, FailureKind>> = {
  [Status.Memory]: "memory",
  [Status.Exhausted]: "exhausted",
  [Status.Internal]: "broken",
};

/** The imports of bridge.c. Those of a list return whether to go on. */
export interface Listeners {
  progress: (share: number) => void;
  solution?: (solution: Pointer) => boolean;
  value?: (value: Pointer, solution: Pointer) => boolean;
}

function allocated(pointer: Pointer): Pointer {
  if (!pointer) throw new Failure("memory");
  return pointer;
}

export class Solver {
  readonly handle: Pointer;
  /** Room for what a function gives through its arguments. */
  readonly outputs: [Pointer, Pointer, Pointer];

  /** The library's names, each at the index that is its number. */
  private readonly options: string[];
  readonly presets: string[];

  private constructor(
    readonly c: Exports,
    readonly listeners: Listeners,
  ) {
    c._initialize();
    this.handle = allocated(c.tf24_solver_new());
    const room = allocated(c.malloc(OUTPUTS * OUTPUT_BYTES));
    this.outputs = [room, room + OUTPUT_BYTES, room + 2 * OUTPUT_BYTES];
    c.tf24_set_progress(this.handle, c.progress_callback(), 0);
    this.options = this.texts((option) => c.tf24_option_name(option));
    this.presets = this.texts((preset) => c.tf24_preset_name(preset));
    this.setOption("memory", MEMORY_FOR_SEARCH);
  }

  static async load(wasm: BufferSource, listeners: Listeners): Promise<Solver> {
    const UNSUPPORTED = 52;
    const { instance } = await WebAssembly.instantiate(wasm, {
      page: {
        progress: (_: Pointer, share: number) => {
          listeners.progress(share);
          return true;
        },
        solution: (_: Pointer, solution: Pointer) => listeners.solution?.(solution),
        value: (_: Pointer, value: Pointer, solution: Pointer) => listeners.value?.(value, solution),
      },
      // The library reads the clock only for a timeout, and C prints only before it aborts.
      wasi_snapshot_preview1: Object.fromEntries(
        ["clock_time_get", "fd_close", "fd_seek", "fd_write"].map((name) => [name, () => UNSUPPORTED]),
      ),
    });
    return new Solver(instance.exports as unknown as Exports, listeners);
  }

  /** A new view each time, since growing the memory voids the old one. */
  get view(): DataView {
    return new DataView(this.c.memory.buffer);
  }

  word(address: Pointer): number {
    return this.view.getUint32(address, true);
  }

  real(address: Pointer): number {
    return this.view.getFloat64(address, true);
  }

  text(start: Pointer): string {
    const bytes = new Uint8Array(this.c.memory.buffer, allocated(start));
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Of a list that ends in NULL. */
  texts(at: (index: number) => Pointer): string[] {
    const texts: string[] = [];
    for (let next; (next = at(texts.length));) texts.push(this.text(next));
    return texts;
  }

  number(number: Pointer): string {
    return this.text(this.c.tf24_value_text(this.handle, number));
  }

  format(solution: Pointer, style: Style): string {
    this.must(this.c.tf24_format(this.handle, solution, style, this.outputs[0]));
    return this.text(this.word(this.outputs[0]));
  }

  must(status: Status): void {
    if (status !== Status.Ok) throw new Failure(FAILURES[status] ?? "input", this.message());
  }

  message(): Message {
    const given = this.texts((index) => this.c.tf24_message_argument(this.handle, index));
    return { template: this.text(this.c.tf24_message_template(this.handle)), given };
  }

  /** A NUL would end the text early, and what followed it would be silently lost. */
  pass(text: string, call: (start: Pointer, length: number) => Status): void {
    const bytes = new TextEncoder().encode(`${text.replaceAll("\0", "\uFFFD")}\0`);
    const start = allocated(this.c.malloc(bytes.length));
    new Uint8Array(this.c.memory.buffer).set(bytes, start);
    const status = call(start, bytes.length - 1);
    this.c.free(start);
    this.must(status);
  }

  option(name: string): bigint {
    return this.c.tf24_get_option(this.handle, this.options.indexOf(name));
  }

  setOption(name: string, value: bigint): void {
    this.must(this.c.tf24_set_option(this.handle, this.options.indexOf(name), value));
  }

  setRules({ ops, flags, max }: Rules): void {
    this.must(this.c.tf24_set_preset(this.handle, 0));
    for (const flag of flags) this.setOption(flag, flag === "faces" ? FACES_AS_TEN : 1n);
    this.pass(ops, (text) => this.c.tf24_set_operators_text(this.handle, text));
    this.setOption("max", BigInt(max));
  }

  setTarget(target: string): void {
    this.pass(target, (text) => this.c.tf24_set_target_text(this.handle, text));
  }

  setPuzzle({ hand, target, rules }: Puzzle): void {
    this.setRules(rules);
    this.setTarget(target);
    this.pass(hand, (text) => this.c.tf24_set_hand_text(this.handle, text));
  }

  posed(): Posed {
    const { c, handle } = this;
    return {
      numbers: Array.from({ length: c.tf24_hand_size(handle) }, (_, i) => this.number(c.tf24_hand_number(handle, i))),
      target: this.number(c.tf24_target(handle)),
    };
  }
}
