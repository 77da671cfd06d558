import * as argument from "./argument.js";
import * as wasm from "./generated/hanoi.js";
import { type PuzzleOptions, puzzleChecks } from "./parts.js";

export type Topic = "recursion" | "iterative" | "binary" | "recurrence";

export type Language = "python" | "c" | "java" | "csharp" | "javascript" | "rust";

export interface LanguageOptions {
  /** The language of the listing. The default is Python. */
  language?: Language;
}

export interface QuizOptions extends LanguageOptions {
  /** From 2 to 64. The default is 4. */
  disks?: number;
  /** Another seed gives another worksheet. */
  seed?: number | bigint;
  /** Gives the answers and their reasons instead. */
  key?: boolean;
  /** Asks as an examination does. Only then may `rules` and `language` be given. */
  written?: boolean;
  rules?: "free" | "linear" | "cyclic";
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

  /** The lesson in both forms. */
  toJSON(): { title: string; text: string; markdown: string } {
    return { title: this.title, text: this.#text, markdown: this.#markdown };
  }
}

/** Short for `new Puzzle(...).explain(topic)`. Without a size, it takes one that suits the topic. */
export function explain(topic: Topic, options?: PuzzleOptions & LanguageOptions): Lesson;
export function explain(
  topic: Topic,
  disks: number,
  options?: Omit<PuzzleOptions, "disks"> & LanguageOptions,
): Lesson;
export function explain(topic: Topic, first?: unknown, rest?: unknown): Lesson {
  const given = argument.withDisks(first, rest);
  const checks = { ...puzzleChecks(given), language: argument.text };
  const { language = "python", ...parts } = argument.options(given, checks);
  return new Lesson(wasm.explain(argument.text(topic, "the topic"), parts, language));
}

/** A worksheet on the classic puzzle, or its key. */
export function quiz(options?: QuizOptions): Lesson;
export function quiz(disks: number, options?: Omit<QuizOptions, "disks">): Lesson;
export function quiz(first?: unknown, rest?: unknown): Lesson {
  const { natural, flag, text } = argument;
  const checks = {
    disks: natural,
    seed: argument.seed,
    key: flag,
    written: flag,
    rules: text,
    language: text,
  };
  const given = argument.options(argument.withDisks(first, rest), checks);
  const { disks = QUIZ_DISKS, seed = 0n, key = false, written = false, rules, language } = given;
  return new Lesson(wasm.quiz(disks, seed, key, written, rules, language));
}
