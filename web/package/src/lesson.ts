import * as argument from "./argument.js";
import * as wasm from "./generated/hanoi.js";
import { type PuzzleOptions, puzzleChecks } from "./parts.js";

export type Topic = "recursion" | "iterative" | "binary" | "recurrence";

export interface QuizOptions {
  /** From 2 to 64. The default is 4. */
  disks?: number;
  /** Another seed gives another worksheet. */
  seed?: number | bigint;
  /** Gives the answers and their reasons instead. */
  key?: boolean;
}

/** As the command has it. */
const QUIZ_DISKS = 4;

/** A worked explanation. */
export class Lesson {
  readonly title: string;
  readonly #text: string;
  readonly #markdown: string;

  /** @internal */
  constructor(forms: string[]) {
    [this.title, this.#text, this.#markdown] = forms as [string, string, string];
  }

  /** The lesson as plain text. */
  toText(): string {
    return this.#text;
  }

  /** The lesson as Markdown, with its mathematics in LaTeX. */
  toMarkdown(): string {
    return this.#markdown;
  }

  /** The lesson as plain text. */
  toString(): string {
    return this.#text;
  }
}

/** Short for `new Puzzle(...).explain(topic)`. Without a size, it takes one that suits the topic. */
export function explain(topic: Topic, options?: PuzzleOptions): Lesson;
export function explain(
  topic: Topic,
  disks: number,
  options?: Omit<PuzzleOptions, "disks">,
): Lesson;
export function explain(topic: Topic, first?: unknown, rest?: unknown): Lesson {
  const given = argument.withDisks(first, rest);
  const parts = argument.options(given, puzzleChecks(given));
  return new Lesson(wasm.explain(argument.text(topic, "the topic"), parts));
}

/** A worksheet on the classic puzzle, or its key. */
export function quiz(options?: QuizOptions): Lesson;
export function quiz(disks: number, options?: Omit<QuizOptions, "disks">): Lesson;
export function quiz(first?: unknown, rest?: unknown): Lesson {
  const checks = { disks: argument.natural, seed: argument.count, key: argument.flag };
  const given = argument.options(argument.withDisks(first, rest), checks);
  const { disks = QUIZ_DISKS, seed = 0n, key = false } = given;
  if (seed >= 2n ** 64n) throw argument.invalid("seed", "less than 2 ** 64", seed);
  return new Lesson(wasm.quiz(disks, seed, key));
}
