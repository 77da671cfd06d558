import {
  type Answer,
  type CheckOptions,
  type DiagnoseOptions,
  checkChecks,
  diagnoseChecks,
  encoded,
  answerText,
} from "./answer.js";
import * as argument from "./argument.js";
import { Diagnosis } from "./diagnosis.js";
import { Game } from "./game.js";
import * as wasm from "./generated/hanoi.js";
import { type Language, type LanguageOptions, type Lesson, type Topic, explain } from "./lesson.js";
import { type Move, checkedMove, movesOf } from "./move.js";
import { type PuzzleOptions, type PuzzleParts, ofRow, puzzleChecks } from "./parts.js";
import { Position, type PositionLike, positionOf, written } from "./position.js";
import { type Attempt, type Report, attemptsOf, reportOf } from "./report.js";
import { type SearchOptions, searchChecks } from "./search.js";
import { Solution, type SolveOptions, solveChecks } from "./solution.js";

/** Rules, a start and a goal. It cannot be changed. */
export class Puzzle {
  readonly disks: number;
  readonly pegs: number;
  /** The allowed directions, by name where they have one. */
  readonly rules: string;
  readonly start: Position;
  readonly goal: Position;

  /** It also takes a row of `hanoi generate`, whose other fields it passes over. */
  constructor(options: PuzzleOptions);
  constructor(disks: number, options?: Omit<PuzzleOptions, "disks">);
  constructor(first: unknown, rest?: unknown) {
    const given = ofRow(argument.withDisks(first, rest));
    const parts = argument.options(given, puzzleChecks(given));
    const { disks, pegs, rules, start, goal } = JSON.parse(wasm.complete(parts)) as PuzzleParts;
    this.disks = disks;
    this.pegs = pegs;
    this.rules = rules;
    this.start = positionOf(start, pegs);
    this.goal = positionOf(goal, pegs);
    Object.freeze(this);
  }

  /** A solution, which is a shortest one where its `proven` is true. */
  solve(options?: SolveOptions): Solution {
    const { method, ...effort } = argument.options(options, solveChecks);
    return new Solution(wasm.Solution.solve(this.toJSON(), method, effort), this);
  }

  /** The fewest moves to the goal from a position, or the start. It is exact, or it throws. */
  distance(options?: SearchOptions): bigint;
  distance(position: PositionLike, options?: SearchOptions): bigint;
  distance(first?: unknown, rest?: unknown): bigint {
    return BigInt(wasm.distance(this.toJSON(), ...this.#question(first, rest)));
  }

  /** Every move that begins a shortest way to the goal from a position, or the start. */
  bestMoves(options?: SearchOptions): Move[];
  bestMoves(position: PositionLike, options?: SearchOptions): Move[];
  bestMoves(first?: unknown, rest?: unknown): Move[] {
    return movesOf(wasm.bestMoves(this.toJSON(), ...this.#question(first, rest)));
  }

  /** Every legal move in a position, or at the start, by source and then by target. */
  allowedMoves(position?: PositionLike): Move[] {
    return movesOf(wasm.allowedMoves(this.toJSON(), this.#written(position)));
  }

  /** The position after a move. An illegal move throws an error that says why. */
  apply(position: PositionLike, move: Move): Position {
    const { disk, source, target } = checkedMove(move, "the move");
    const word = wasm.apply(this.toJSON(), written(position, "the position"), disk, source, target);
    return positionOf(word, this.pegs);
  }

  /** Reads a position of this puzzle, whose numbered pegs count from `firstPeg`. */
  parsePosition(position: PositionLike, options?: { firstPeg?: 0 | 1 }): Position {
    const { firstPeg } = argument.options(options, { firstPeg: argument.firstPeg });
    const text = written(position, "the position", firstPeg);
    return positionOf(wasm.parsePosition(this.toJSON(), text, firstPeg), this.pegs);
  }

  /** A game at the start of this puzzle. */
  game(): Game {
    return new Game(this);
  }

  /** Judges an answer. A wrong one is a report too, and no error. */
  check(answer: Answer, options?: CheckOptions): Report {
    const reading = argument.options(options, checkChecks);
    return reportOf(wasm.check(this.toJSON(), ...encoded(answer, reading.firstPeg), reading));
  }

  /** Every candidate solution in a text, drafts too, in order. */
  attempts(text: string, options?: CheckOptions): Attempt[] {
    const reading = argument.options(options, checkChecks);
    return attemptsOf(wasm.attempts(this.toJSON(), answerText(text, "the text"), reading), text);
  }

  /** Says where a program's output first goes wrong, and the likely mistake. */
  diagnose(output: string, options?: DiagnoseOptions & LanguageOptions): Diagnosis {
    const checks = { ...diagnoseChecks, language: argument.text };
    const { language = "python", ...reading } = argument.options(options, checks);
    return new Diagnosis(
      wasm.diagnose(this.toJSON(), answerText(output, "the output"), reading, language),
    );
  }

  /** A lesson, worked for this puzzle. */
  explain(topic: Topic, options?: LanguageOptions): Lesson {
    const { language } = argument.options(options, { language: argument.text });
    return explain(topic, { ...this.toJSON(), language: language as Language });
  }

  /** Plain values, from which `new Puzzle` makes this puzzle again. */
  toJSON(): PuzzleParts {
    const { disks, pegs, rules, start, goal } = this;
    return { disks, pegs, rules, start: start.toString(), goal: goal.toString() };
  }

  #written(position: unknown): string {
    return position == null ? this.start.toString() : written(position, "the position");
  }

  /** The position and the limits of a call that may leave out either. */
  #question(first: unknown, rest: unknown): [string, { maxMemory?: string; timeout?: number }] {
    const isOptions = argument.isRecord(first) && !(first instanceof Position) && rest == null;
    const [position, options] = isOptions ? [undefined, first] : [first, rest];
    return [this.#written(position), argument.options(options, searchChecks)];
  }
}

/** Short for `new Puzzle(...).solve(...)`. */
export function solve(options: PuzzleOptions & SolveOptions): Solution;
export function solve(
  disks: number,
  options?: Omit<PuzzleOptions, "disks"> & SolveOptions,
): Solution;
export function solve(first: unknown, rest?: unknown): Solution {
  const given = argument.withDisks(first, rest);
  const checked = argument.options(given, { ...puzzleChecks(given), ...solveChecks });
  const { method, exact, maxMemory, timeout, ...parts } = checked;
  const options = { method, exact, maxMemory, timeout };
  return new Puzzle(parts as PuzzleOptions).solve(options as SolveOptions);
}
