import * as argument from "./argument.js";
import * as wasm from "./generated/hanoi.js";
import { type Move, moveOf, movesOf } from "./move.js";
import { type Peg, type Position, positionOf } from "./position.js";
import type { Puzzle } from "./puzzle.js";
import { type SearchOptions, searchChecks } from "./search.js";

/** A puzzle being played, with undo and hints. */
export class Game {
  readonly puzzle: Puzzle;
  readonly #core: wasm.Game;

  /** @internal */
  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.#core = new wasm.Game(puzzle.toJSON());
    Object.freeze(this);
  }

  /** Where the disks stand now. */
  get position(): Position {
    return positionOf(this.#core.position(), this.puzzle.pegs);
  }

  /** The moves played and not taken back, as a new array. */
  get moves(): Move[] {
    return movesOf(this.#core.moves());
  }

  /** Whether the disks stand at the goal. Play may go on from there. */
  get isSolved(): boolean {
    return this.#core.isSolved();
  }

  /** Every legal move, by source and then by target. */
  allowedMoves(): Move[] {
    return movesOf(this.#core.allowedMoves());
  }

  /** Moves the top disk of `source`. An illegal move changes nothing, and throws with its `fault`. */
  play(source: Peg, target: Peg): Move {
    return moveOf(this.#core.play(argument.peg(source, "source"), argument.peg(target, "target")));
  }

  /** Takes back the last move and gives it as it was played, or null if there is none. */
  undo(): Move | null {
    return movesOf(this.#core.undo())[0] ?? null;
  }

  /**
   * The first move of the best solution known from here. Following hints reaches the goal.
   *
   * It gives null at the goal. A limit is no error, but it gives null too where one-way rules leave
   * only a search to find a way. If there is no way at all, the error's kind is `"unreachable"`.
   */
  hint(options?: SearchOptions): Move | null {
    return movesOf(this.#core.hint(argument.options(options, searchChecks)))[0] ?? null;
  }
}
