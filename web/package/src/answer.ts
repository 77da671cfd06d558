import * as argument from "./argument.js";
import { HanoiError } from "./error.js";
import type { Move } from "./move.js";
import type { Peg } from "./position.js";
import { type SearchOptions, searchChecks } from "./search.js";
import { type Notation, Solution } from "./solution.js";

/** Text, a solution, an array of moves or of lines, chat messages, or a chat's response. */
export type Answer =
  string | Solution | readonly (Move | readonly Peg[] | string | object)[] | object;

export interface DiagnoseOptions extends SearchOptions {
  /** Whether numbered pegs count from 0 or 1. Without it, the answer itself decides. */
  firstPeg?: 0 | 1;
  /** How a move is written, as in `"Ring {disk}: {source} > {target}"`. */
  pattern?: string;
  /** What the answer calls the pegs, from A on. */
  pegNames?: readonly (string | number)[];
  /** What it calls the disks, smallest first. */
  diskNames?: readonly (string | number)[];
}

export interface CheckOptions extends DiagnoseOptions {
  /** Takes text in this notation only. */
  strict?: Notation;
  /** Only an `<answer>` block that ends the text counts, and every move in it. */
  final?: boolean;
  /** Adds the distance after each move to the report. */
  distances?: boolean;
  /** Whether a distance that cannot be proven is an error. */
  exact?: boolean;
}

/** The core's limit in bytes. A longer text is refused before it is copied there. */
const LONGEST_TEXT = 256 * 2 ** 20;

const { firstPeg, flag, text } = argument;
const names = argument.list((value, name) =>
  typeof value === "number" ? String(argument.count(value, name)) : text(value, name),
);

/** @internal */
export const diagnoseChecks = {
  firstPeg,
  pattern: text,
  pegNames: names,
  diskNames: names,
  ...searchChecks,
};

/** @internal */
export const checkChecks = {
  ...diagnoseChecks,
  strict: text,
  final: flag,
  distances: flag,
  exact: flag,
};

/** @internal */
export function answerText(value: unknown, name: string): string {
  if (typeof value === "string" && value.length > LONGEST_TEXT) {
    throw new HanoiError("limit", `${name} is too long: the limit is 256 MiB`);
  }
  return text(value, name);
}

/** @internal The answer as text, and whether that text is JSON. */
export function encoded(answer: unknown, first: number | undefined): [string, boolean] {
  const name = "the answer";
  if (typeof answer === "string") return [answerText(answer, name), false];
  if (answer instanceof Solution) {
    return [answer.toText("json", { firstPeg: first === 1 ? 1 : 0 }), true];
  }
  if (!Array.isArray(answer) && !argument.isRecord(answer)) {
    throw argument.invalid(name, "a string, an array, a plain object or a Solution", answer);
  }
  try {
    return [answerText(JSON.stringify(answer, faithful), name), true];
  } catch (error) {
    if (error instanceof HanoiError) throw error;
    throw new HanoiError("invalid_input", `the answer is not plain data: ${String(error)}`);
  }
}

/** Refuses what `JSON.stringify` would change without a word. */
function faithful(this: unknown, key: string, value: unknown): unknown {
  const name = "a value in the answer";
  // A date has by now been turned into a string.
  if (typeof value === "string") return text(Array.isArray(this) ? this[Number(key)] : value, name);
  if (!Array.isArray(this) || Array.isArray(value) || argument.isRecord(value)) return value;
  return argument.natural(value, name);
}
