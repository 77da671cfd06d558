// The types of what `crates/hanoi-wasm/src/page` gives. Whatever may search is in `search/worker.ts`.

import * as wasm from "#hanoi/generated/hanoi.js";
import type { Language } from "#hanoi/lesson.ts";
import type { Move } from "#hanoi/move.ts";
import type { Puzzle } from "#hanoi/puzzle.ts";

import type { Advice } from "./search/worker.ts";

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
  /** How many of the largest disks it shows. */
  disks: number;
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

export function trail(puzzle: Puzzle, moves: readonly Arc[]): Drawing {
  const game = new wasm.Game(puzzle.toJSON());
  for (const move of moves) game.play(...move);
  return JSON.parse(wasm.trail(game)) as Drawing;
}

/** How well a game went. `whole` is the advice at its start. */
export function verdict(made: number, whole: Advice | undefined): string {
  return wasm.verdict(made, whole?.moves, whole?.proven ?? false);
}
