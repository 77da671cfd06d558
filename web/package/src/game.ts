import * as argument from "./argument.js";
import * as wasm from "./generated/hanoi.js";
import { Held } from "./held.js";
import { type Move, checkedMove, moveOf, movesOf } from "./move.js";
import type { PuzzleParts } from "./parts.js";
import { type Peg, type Position, positionOf } from "./position.js";
import { Puzzle } from "./puzzle.js";
import { type SearchOptions, searchChecks } from "./search.js";

/** A game as plain values, which every later release reads. */
export interface GameJson {
  puzzle: PuzzleParts;
  moves: Move[];
}

/** A puzzle being played, with undo and hints. */
export class Game {
  readonly puzzle: Puzzle;
  readonly #held: Held<wasm.Game>;

  /** The same as `puzzle.game()`. */
  constructor(puzzle: Puzzle) {
    if (!(puzzle instanceof Puzzle)) throw argument.invalid("the puzzle", "a Puzzle", puzzle);
    this.puzzle = puzzle;
    const parts = puzzle.toJSON();
    this.#held = new Held(new wasm.Game(parts), (bytes) => wasm.Game.fromBytes(parts, bytes));
    Object.freeze(this);
  }

  /** The game that `toJSON` gave. Its moves are played again, so an illegal one throws. */
  static fromJSON(json: GameJson): Game {
    if (!argument.isRecord(json)) throw argument.invalid("the game", "{ puzzle, moves }", json);
    const moves = argument.list(checkedMove)(json.moves, "moves");
    const game = new Game(new Puzzle(json.puzzle));
    for (const move of moves) game.play(move);
    return game;
  }

  /** Where the disks stand now. */
  get position(): Position {
    return positionOf(this.#held.core.position(), this.puzzle.pegs);
  }

  /** The moves played and not taken back, as a new array. */
  get moves(): Move[] {
    return movesOf(this.#held.core.moves());
  }

  /** Whether the disks stand at the goal. Play may go on from there. */
  get isSolved(): boolean {
    return this.#held.core.isSolved();
  }

  /** Every legal move, by source and then by target. */
  allowedMoves(): Move[] {
    return movesOf(this.#held.core.allowedMoves());
  }

  /** Moves the top disk of `source`. An illegal move changes nothing, and throws with its `fault`. */
  play(source: Peg, target: Peg): Move;
  /** The same for a whole move, such as a hint. Where there was no hint, it throws. */
  play(move: Move | null): Move;
  play(first: unknown, second?: unknown): Move {
    const { disk, source, target } =
      typeof first === "object" && second === undefined
        ? checkedMove(first, "the move")
        : { source: argument.peg(first, "source"), target: argument.peg(second, "target") };
    return moveOf(this.#held.core.play(source, target, disk));
  }

  /** Takes back the last move and gives it as it was played, or null if there is none. */
  undo(): Move | null {
    return movesOf(this.#held.core.undo())[0] ?? null;
  }

  /**
   * The first move of the best solution known from here. Following hints reaches the goal.
   *
   * It gives null at the goal. A limit is no error, but it gives null too where one-way rules leave
   * only a search to find a way. If there is no way at all, the error's kind is `"unreachable"`.
   */
  hint(options?: SearchOptions): Move | null {
    return movesOf(this.#held.core.hint(argument.options(options, searchChecks)))[0] ?? null;
  }

  /** The puzzle and the moves, from which `Game.fromJSON` makes this game again. */
  toJSON(): GameJson {
    return { puzzle: this.puzzle.toJSON(), moves: this.moves };
  }
}
