// The package.

import { base64 } from "./generated/base64.js";
import { initSync } from "./generated/hanoi.js";

export type { Answer, CheckOptions, DiagnoseOptions } from "./answer.js";
export type { Cause, Diagnosis } from "./diagnosis.js";
export { type ErrorKind, type FaultKind, HanoiError } from "./error.js";
export { Game, type GameJson } from "./game.js";
export { type GenerateOptions, generate } from "./generate.js";
export {
  type Language,
  type LanguageOptions,
  type Lesson,
  type QuizOptions,
  type Topic,
  explain,
  quiz,
} from "./lesson.js";
export type { Move } from "./move.js";
export type { PuzzleOptions, PuzzleParts } from "./parts.js";
export { type Peg, Position, type PositionLike } from "./position.js";
export { Puzzle, solve } from "./puzzle.js";
export type { Attempt, Fault, Note, Report, Verdict } from "./report.js";
export type { SearchOptions } from "./search.js";
export {
  type Method,
  type Notation,
  Solution,
  type SolveOptions,
  type Solver,
} from "./solution.js";

// `Uint8Array.from` would take ten times as long as this loop.
const binary = atob(base64);
const module = new Uint8Array(binary.length);
for (let at = 0; at < binary.length; at++) module[at] = binary.charCodeAt(at);
initSync({ module });
