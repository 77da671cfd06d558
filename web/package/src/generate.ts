import * as argument from "./argument.js";
import * as wasm from "./generated/hanoi.js";
import { type PuzzleOptions, type PuzzleParts, puzzleChecks } from "./parts.js";
import { Puzzle } from "./puzzle.js";
import { type SearchOptions, searchChecks } from "./search.js";

/** A `start` or a `goal` that is given stays fixed. Reaching the `timeout` is an error. */
export interface GenerateOptions extends PuzzleOptions, SearchOptions {
  count: number;
  /** The length of each puzzle's shortest solution, or the least and the most, to spread them over. */
  distance?: number | bigint | readonly [number | bigint, number | bigint];
  /** The default is 0. */
  seed?: number | bigint;
  /** Keeps to one half of all puzzles, whatever the seed. */
  split?: "train" | "test";
  /** Whether a length that cannot be proven is an error. */
  exact?: boolean;
}

const distances: argument.Check<string[]> = (value, name) => {
  const ends: unknown[] = Array.isArray(value) ? value : [value, value];
  if (ends.length !== 2)
    throw argument.invalid(name, "one number, or the least and the most", value);
  return Array.from(ends, (it) => String(argument.count(it, name)));
};

/** Distinct random puzzles. A seed gives the same ones here, in Python and in the command. */
export function generate(options: GenerateOptions): Puzzle[];
export function generate(disks: number, options: Omit<GenerateOptions, "disks">): Puzzle[];
export function generate(first: unknown, rest?: unknown): Puzzle[] {
  const given = argument.withDisks(first, rest);
  const checked = argument.options(given, {
    ...puzzleChecks(given),
    count: argument.natural,
    distance: distances,
    seed: argument.seed,
    split: argument.text,
    exact: argument.flag,
    ...searchChecks,
  });
  const { count, distance, seed = 0n, split } = checked;
  const wanted = argument.natural(count, "count");
  return wasm
    .generate(checked, wanted, seed, distance, split, checked)
    .map((json) => new Puzzle(JSON.parse(json) as PuzzleParts));
}
