import { firstPeg, isRecord, natural, text } from "./argument.js";
import { type PositionLike, written } from "./position.js";

/** The defaults are 3 pegs, free rules, and a tower that goes from the first peg to the last. */
export interface PuzzleOptions {
  /** It may be left out where a position gives it. */
  disks?: number;
  pegs?: number;
  /** `"free"`, `"cyclic"`, `"linear"`, or the allowed directions, such as `"AB,BC,CA"`. */
  rules?: string;
  start?: PositionLike;
  goal?: PositionLike;
  /** Whether numbered pegs in `start` and `goal` count from 0 or 1. */
  firstPeg?: 0 | 1;
}

/** A puzzle as plain values, as `hanoi generate` writes it. */
export interface PuzzleParts {
  disks: number;
  pegs: number;
  rules: string;
  start: string;
  goal: string;
}

/** @internal The checks of `PuzzleOptions`. Those of the positions depend on another option. */
export function puzzleChecks(options: unknown) {
  const first = (options as PuzzleOptions | undefined)?.firstPeg === 1 ? 1 : 0;
  const position = (value: unknown, name: string) => written(value, name, first);
  return { disks: natural, pegs: natural, rules: text, start: position, goal: position, firstPeg };
}

/**
 * @internal The puzzle's fields of a row, or else the value itself. A row has all five parts, so
 * that none of its other fields can be one of them misspelt.
 */
export function ofRow(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const { disks, pegs, rules, start, goal, firstPeg = value.first_peg } = value;
  const parts = { disks, pegs, rules, start, goal };
  return Object.values(parts).every((it) => it != null) ? { ...parts, firstPeg } : value;
}
