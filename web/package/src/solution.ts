import * as argument from "./argument.js";
import { HanoiError } from "./error.js";
import * as wasm from "./generated/hanoi.js";
import { Held } from "./held.js";
import { type Move, moveOf, movesOf } from "./move.js";
import type { PuzzleParts } from "./parts.js";
import { type Position, type PositionLike, positionOf, written } from "./position.js";
import { Puzzle } from "./puzzle.js";
import { type SearchOptions, searchChecks } from "./search.js";

export type Method = "recursive" | "iterative" | "binary";
export type Notation = "sentence" | "arrow" | "pairs" | "csv" | "json";

export type Solver =
  "recurrence" | "frame_stewart" | "star" | "search" | "near_shortest" | "construction";

export interface SolveOptions extends SearchOptions {
  /** Runs a classic algorithm, on a three-peg tower. */
  method?: Method;
  /** Whether a solution that is not proven shortest is an error. */
  exact?: boolean;
}

/** @internal */
export const solveChecks = { method: argument.text, exact: argument.flag, ...searchChecks };

/** The moves fetched at a time: enough to hide the cost of the call. */
const BATCH = 4096;

const unpack = (bytes: Uint8Array) => wasm.Solution.fromBytes(bytes);

/** The moves that solve a puzzle, worked out only when they are asked for. */
export class Solution implements Iterable<Move> {
  /** The puzzle that the whole solution solves. */
  readonly puzzle: Puzzle;
  /** What found the whole solution. */
  readonly solver: Solver;
  readonly length: bigint;
  /** Whether a theorem or a finished search shows that nothing is shorter. */
  readonly proven: boolean;
  /** A length that no solution can beat: this one's own, where it is proven. */
  readonly lowerBound: bigint;
  readonly #held: Held<wasm.Solution>;

  /** @internal */
  constructor(core: wasm.Solution, puzzle: Puzzle) {
    if (!(core instanceof wasm.Solution)) {
      throw new HanoiError("invalid_input", "a Solution comes from solve() or fromBytes()");
    }
    this.#held = new Held(core, unpack);
    this.puzzle = puzzle;
    this.solver = core.solver() as Solver;
    this.length = BigInt(core.length());
    this.proven = core.proven();
    this.lowerBound = BigInt(core.lowerBound());
    Object.freeze(this);
  }

  /** Reads what `toBytes` gave, in any language. It never searches for the moves. */
  static fromBytes(bytes: Uint8Array): Solution {
    if (!(bytes instanceof Uint8Array)) throw argument.invalid("the bytes", "a Uint8Array", bytes);
    const core = unpack(bytes);
    return new Solution(core, new Puzzle(JSON.parse(core.puzzle()) as PuzzleParts));
  }

  /** The move at an index. A negative one counts from the end, and one outside is an error. */
  at(index: number | bigint): Move {
    const place = this.#fromStart(index, "the index");
    if (place < 0n) throw new HanoiError("out_of_range", "the index is before the first move");
    return moveOf(this.#held.core.get(String(place)));
  }

  /** The moves from `start` up to `end`, cut as an array is. The slice is lazy too. */
  slice(start: number | bigint = 0n, end: number | bigint = this.length): Solution {
    const from = (least: bigint, place: bigint) =>
      place < least ? least : place > this.length ? this.length : place;
    const first = from(0n, this.#fromStart(start, "the start"));
    const last = from(first, this.#fromStart(end, "the end"));
    return new Solution(this.#held.core.slice(String(first), String(last)), this.puzzle);
  }

  /** The position after that many moves, from none to all of them. */
  positionAfter(moves: number | bigint): Position {
    const word = this.#held.core.positionAfter(
      String(argument.count(moves, "the number of moves")),
    );
    return positionOf(word, this.puzzle.pegs);
  }

  /** After how many moves the solution stands at a position, or null if it never does. */
  indexOf(position: PositionLike): bigint | null {
    const index = this.#held.core.indexOf(written(position, "the position"));
    return index === undefined ? null : BigInt(index);
  }

  /** The moves as text. With `firstPeg`, pegs are numbered from it in every notation. */
  toText(notation: Notation = "sentence", options?: { firstPeg?: 0 | 1 }): string {
    const { firstPeg } = argument.options(options, { firstPeg: argument.firstPeg });
    return this.#held.core.text(argument.text(notation, "the notation"), firstPeg);
  }

  /** The stored form, which every later release reads. It is also how to leave a worker. */
  toBytes(): Uint8Array {
    return this.#held.core.toBytes();
  }

  /** It throws: a solution may have more moves than any text could hold. */
  toJSON(): never {
    const message = 'a Solution has no JSON: use toBytes() to store it, or toText("json")';
    throw new HanoiError("invalid_input", message);
  }

  *[Symbol.iterator](): IterableIterator<Move> {
    for (let first = 0n; first < this.length; first += BigInt(BATCH)) {
      yield* movesOf(this.#held.core.moves(String(first), BATCH));
    }
  }

  #fromStart(index: unknown, name: string): bigint {
    const place = argument.integer(index, name);
    return place < 0n ? this.length + place : place;
  }
}
