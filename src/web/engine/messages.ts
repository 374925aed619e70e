// The two directions of the Worker's port. Its first message is the library, gzipped, in base 64.

import type { Service } from "./service";
import type { FailureKind, Message } from "./types";

export type Question = keyof Service;

export interface Request {
  question: Question;
  given: unknown[];
}

/** Each request gets a result or a failure, in order. */
export type Reply = { share: number } | { result: unknown } | { failure: FailureKind; said: Message };
