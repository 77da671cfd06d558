// Every call that may search. It runs off the page's thread, so that it can take its time.

import { expose } from "comlink";

import type { FaultKind } from "#hanoi/error.ts";
import init, * as wasm from "#hanoi/generated/hanoi.js";
import { type Language, explain } from "#hanoi/lesson.ts";
import { type Move, movesOf } from "#hanoi/move.ts";
import type { PuzzleParts } from "#hanoi/parts.ts";

import type { Arc } from "../solver.ts";

export interface Advice {
  hint: Move | null;
  hintText: string;
  /** The moves still needed, in words such as "at most 12". */
  needed: string;
  /** The moves that the hints would take, in decimal. There are none if no way is known. */
  moves: string | null;
  /** Whether nothing is shorter. */
  proven: boolean;
}

export interface Findings {
  cause: string;
  /** The diagnosis in one line. */
  headline: string;
  summary: string;
  relabelling: string | null;
  fault: { kind: FaultKind; message: string; line: number | null; isIllegal: boolean } | null;
  /** The number of the first move that is wasted, illegal or missing. */
  firstWrong: number | null;
  /** Whether that move is legal, but brings the goal no nearer. */
  isWasted: boolean;
  /** How many lists of moves the text holds. */
  lists: number;
  /** The first and last line of the one that was taken as the answer. */
  lines: [number, number] | null;
  lineOfMove: number[];
  legal: Move[];
  right: Move[];
  mistakes: { description: string; code: { listing: string; line: number } | null }[];
}

/** A game remembers the way that it has found, so following its hints needs no new search. */
let kept: { puzzle: string; game: wasm.Game } | undefined;

function gameAt(puzzle: PuzzleParts, moves: readonly Arc[]): wasm.Game {
  const name = JSON.stringify(puzzle);
  if (kept?.puzzle !== name) kept = { puzzle: name, game: new wasm.Game(puzzle) };
  const { game } = kept;
  const played = movesOf(game.moves());
  const parting = played.findIndex(
    (it, at) => String(moves[at]) !== String([it.source, it.target]),
  );
  const shared = parting < 0 ? played.length : parting;
  for (let left = played.length; left > shared; left--) game.undo();
  for (const move of moves.slice(shared)) game.play(...move);
  return game;
}

const jobs = {
  async start(bytes: ArrayBuffer): Promise<void> {
    await init({ module_or_path: bytes });
  },
  advice(puzzle: PuzzleParts, moves: readonly Arc[]): Advice {
    return JSON.parse(wasm.advice(gameAt(puzzle, moves))) as Advice;
  },
  examine(
    puzzle: PuzzleParts,
    text: string,
    pegNames: string[] | null,
    language: Language,
  ): Findings {
    return JSON.parse(wasm.examine(puzzle, text, pegNames, language)) as Findings;
  },
  recurrence(puzzle: PuzzleParts): string {
    return explain("recurrence", puzzle).toMarkdown();
  },
};

export type Jobs = typeof jobs;
expose(jobs);
