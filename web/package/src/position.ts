import * as argument from "./argument.js";
import { HanoiError } from "./error.js";
import * as wasm from "./generated/hanoi.js";

/** A peg's letter, or its number from 0. */
export type Peg = number | string;

/**
 * A word with one peg letter a disk, largest first (`"AAC"`), stacks from the bottom up
 * (`[[3, 2], [], [1]]`), a list of pegs (`[0, 0, 2]`), or one peg for a whole tower.
 */
export type PositionLike = Position | Peg | readonly Peg[] | readonly (readonly number[])[];

/** A word that came from the solver, and so needs no checking. */
class Known {
  constructor(
    readonly start: string,
    readonly pegs: number,
  ) {}
}

/** Where every disk stands. It cannot be changed. */
export class Position {
  readonly disks: number;
  readonly pegs: number;
  /** The disks on each peg, from the bottom up. */
  readonly stacks: readonly (readonly number[])[];
  readonly #word: string;

  /** Stacks set the number of pegs; otherwise it is `pegs`, or 3. */
  constructor(position: PositionLike, options?: { pegs?: number; firstPeg?: 0 | 1 });
  /** @internal */
  constructor(position: Known);
  constructor(position: unknown, options?: unknown) {
    const { start, pegs } = position instanceof Known ? position : read(position, options);
    this.#word = start;
    this.disks = start.length;
    this.pegs = pegs;
    const stacks = Array.from({ length: this.pegs }, (): number[] => []);
    for (let disk = this.disks; disk > 0; disk--) stacks[this.#pegOf(disk)]?.push(disk);
    this.stacks = Object.freeze(stacks.map((stack) => Object.freeze(stack)));
    Object.freeze(this);
  }

  /** The peg that a disk is on, from 0. The smallest disk is 1. */
  pegOf(disk: number): number {
    const number = argument.natural(disk, "the disk");
    if (number >= 1 && number <= this.disks) return this.#pegOf(number);
    const message = `there is no disk ${number}: there are ${this.disks}, from 1`;
    throw new HanoiError("invalid_input", message);
  }

  #pegOf(disk: number): number {
    return this.#word.charCodeAt(this.disks - disk) - "A".charCodeAt(0);
  }

  /** The position drawn in text, as `hanoi show` prints it. */
  toBoard(): string {
    return wasm.startBoard({ pegs: this.pegs, start: this.#word });
  }

  /** The word: one peg letter a disk, largest first. */
  toString(): string {
    return this.#word;
  }

  /** The word. */
  toJSON(): string {
    return this.#word;
  }
}

function read(position: unknown, options: unknown): Known {
  const parts = argument.options(options, { pegs: argument.natural, firstPeg: argument.firstPeg });
  const start = written(position, "the position", parts.firstPeg);
  return JSON.parse(wasm.complete({ ...parts, start })) as Known;
}

/** @internal */
export function positionOf(word: string, pegs: number): Position {
  return new Position(new Known(word, pegs));
}

/** @internal The value as the core reads positions, so that every form meets the same checks. */
export function written(value: unknown, name: string, firstPeg?: number): string {
  const letter = (peg: unknown, name: string) => argument.letter(argument.peg(peg, name, firstPeg));
  if (typeof value === "string") return argument.text(value, name);
  if (typeof value === "number") return letter(value, name);
  // Unlike a word, stacks carry the numbers of pegs and of disks.
  if (value instanceof Position) return JSON.stringify(value.stacks);
  if (!Array.isArray(value)) {
    throw argument.invalid(name, "a Position, a string, an array or a peg", value);
  }
  return Array.isArray(value[0])
    ? JSON.stringify(argument.list(argument.list(argument.natural))(value, name))
    : argument.list(letter)(value, name).join("");
}
