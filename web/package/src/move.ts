import * as argument from "./argument.js";

/** One move. The smallest disk is 1, and pegs count from 0. */
export interface Move {
  disk: number;
  source: number;
  target: number;
}

/** @internal The moves of a flat list that holds a disk, a source and a target for each. */
export function movesOf(flat: ArrayLike<number>): Move[] {
  const moves: Move[] = [];
  for (let at = 0; at < flat.length; at += 3) moves.push(moveOf(flat, at));
  return moves;
}

/** @internal */
export function moveOf(flat: ArrayLike<number>, at = 0): Move {
  return { disk: flat[at], source: flat[at + 1], target: flat[at + 2] } as Move;
}

/** @internal */
export function checkedMove(move: unknown, name: string): Move {
  if (!argument.isRecord(move)) throw argument.invalid(name, "{ disk, source, target }", move);
  return {
    disk: argument.natural(move.disk, "disk"),
    source: argument.peg(move.source, "source"),
    target: argument.peg(move.target, "target"),
  };
}
