// The types of what `crates/hanoi-wasm/src/page.rs` gives. `search/worker.ts` calls what may search.

import * as wasm from "#hanoi/generated/hanoi.js";
import type { Language } from "#hanoi/lesson.ts";
import { type Move, movesOf } from "#hanoi/move.ts";
import type { PuzzleParts } from "#hanoi/parts.ts";
import { Puzzle } from "#hanoi/puzzle.ts";

/** A source and a target. */
export type Arc = readonly [number, number];
export type Program = "recursive" | "iterative";

/** Where a program stands: after so many moves, in decimal, and then so many other steps. */
export interface Place {
  moves: string;
  steps: number;
}

export interface Call {
  disks: number;
  source: number;
  target: number;
  state: "done" | "waiting" | "running" | "ahead";
  children: Call[];
}

export interface Moment extends Record<"back" | "into" | "over" | "out", Place | null> {
  listing: string;
  length: string;
  position: string;
  lastMove: Move | null;
  countsInBinary: boolean;
  line: number | null;
  caption: string;
  roles: string[];
  stack: { call: string; line: number }[];
  tree: Call;
}

export interface Question {
  text: string;
  choices: { text: string; isRight: boolean; reason: string }[];
}

/** The graph of positions with the player's way through it. */
interface Drawing {
  svg: string;
  /** Of more disks than this, it shows the smallest. */
  mostDisks: number;
}

export interface Advice {
  hint: Arc | null;
  hintText: string;
  /** The moves still needed, in words such as "at most 12". */
  needed: string;
  /** The moves that the hints would take, in decimal. There are none if no way is known. */
  moves: string | null;
  /** Whether nothing is shorter. */
  proven: boolean;
}

/** What a text calls the pegs and the disks, and how it writes a move. */
export interface Wording {
  pegNames?: string[];
  diskNames?: string[];
  pattern?: string;
}

export interface Findings {
  cause: string;
  /** The diagnosis in one line. */
  headline: string;
  summary: string | null;
  relabelling: string | null;
  /** Why the moves cannot be read, with the names and the pattern that the text may be using. */
  unread: { reason: string; line: number | null; names: string[]; pattern: string | null } | null;
  /** Another puzzle, of which the text is a shortest solution. */
  solves: { name: string; start: string; goal: string } | null;
  illegal: { message: string; line: number | null } | null;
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

export function resized(puzzle: Puzzle, disks: number, pegs: number): Puzzle {
  return new Puzzle(JSON.parse(wasm.resized(puzzle.toJSON(), disks, pegs)) as PuzzleParts);
}

export function arcs(puzzle: Puzzle): Arc[] {
  return JSON.parse(wasm.arcs(puzzle.toJSON())) as Arc[];
}

export function moment(
  puzzle: Puzzle,
  program: Program,
  language: Language,
  { moves, steps }: Place,
): Moment {
  return JSON.parse(wasm.moment(puzzle.toJSON(), program, language, moves, steps)) as Moment;
}

export function questions(disks: number, seed: number): Question[] {
  return JSON.parse(wasm.questions(disks, seed)) as Question[];
}

/** A game remembers the way that it has found, so following its hints needs no new search. */
let kept: { puzzle: string; game: wasm.Game } | undefined;

function gameAt(puzzle: PuzzleParts, moves: readonly Arc[]): wasm.Game {
  const name = JSON.stringify(puzzle);
  if (kept?.puzzle !== name) {
    kept?.game.free();
    kept = { puzzle: name, game: new wasm.Game(puzzle) };
  }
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

/** On more than three pegs it may search. */
export function advice(puzzle: PuzzleParts, moves: readonly Arc[]): Advice {
  return JSON.parse(wasm.advice(gameAt(puzzle, moves))) as Advice;
}

export function trail(puzzle: Puzzle, moves: readonly Arc[]): Drawing {
  return JSON.parse(wasm.trail(gameAt(puzzle.toJSON(), moves))) as Drawing;
}

/** It may search. */
export function examine(
  puzzle: PuzzleParts,
  text: string,
  wording: Wording,
  language: Language,
): Findings {
  return JSON.parse(wasm.examine(puzzle, text, wording, language)) as Findings;
}

/** How well a game went. `whole` is the advice at its start. */
export function verdict(made: number, whole: Advice | undefined): string {
  return wasm.verdict(made, whole?.moves, whole?.proven ?? false);
}
