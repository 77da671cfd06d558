// Everything that a link holds, as it is written after the `#` of the page's address.

import { peg } from "#hanoi/argument.ts";
import type { Game } from "#hanoi/game.ts";
import type { Language } from "#hanoi/lesson.ts";
import type { PuzzleParts } from "#hanoi/parts.ts";
import { Puzzle } from "#hanoi/puzzle.ts";

import { type Arc, type Place, type Program, moment } from "./solver.ts";
import { letter } from "./words.ts";

export const SCREENS = ["play", "step", "debug", "practise"] as const;
export const PROGRAMS = ["recursive", "iterative"] as const;
export const LANGUAGES = ["python", "c", "java", "csharp", "javascript", "rust"] as const;
export const SHEETS = ["quiz", "lesson", "worksheet", "key"] as const;

/** More disks could not be told apart, nor more pegs be tapped on a phone. */
export const MAX_DISKS = 64;
export const MAX_PEGS = 8;
const FIRST_DISKS = 3;
const MAX_LINK_LENGTH = 200_000;
const MAX_NUMBER_DIGITS = 9;

export interface Link {
  screen: (typeof SCREENS)[number];
  puzzle: Puzzle;
  /** What the player has played. */
  moves: readonly Arc[];
  program: Program;
  /** That of every listing. */
  language: Language;
  place: Place;
  sheet: (typeof SHEETS)[number];
  seed: number;
  /** The letter chosen for each question of the quiz, or `-`. */
  answers: string;
}

/** What starts afresh with another puzzle. */
export const BEGINNING = { moves: [], place: { moves: "0", steps: 0 }, answers: "" };

export function replayed(puzzle: Puzzle, moves: readonly Arc[]): Game {
  const game = puzzle.game();
  for (const move of moves) game.play(...move);
  return game;
}

/** Reads an address's fragment, or throws an error that says what is wrong with it. */
export function readLink(fragment: string): Link {
  if (fragment.length > MAX_LINK_LENGTH) throw new Error("it is too long");
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const take = (name: string, pattern = /^/, wanted = "") => {
    const [value, again] = fields.getAll(name);
    fields.delete(name);
    if (again !== undefined) throw new Error(`${name} is given twice`);
    if (value !== undefined && !pattern.test(value)) throw new Error(`${name} must be ${wanted}`);
    return value;
  };
  const number = (name: string) => {
    const digits = take(name, /^\d+$/, "a whole number");
    if (digits && digits.length > MAX_NUMBER_DIGITS) throw new Error(`${name} is too large`);
    return digits === undefined ? undefined : Number(digits);
  };
  const choice = <T extends string>(name: string, choices: readonly [T, ...T[]]) =>
    (take(name, RegExp(`^(${choices.join("|")})$`), `one of ${choices.join(", ")}`) ??
      choices[0]) as T;

  const [disks, pegs] = [number("disks"), number("pegs")];
  const parts = { disks, pegs, rules: take("rules"), start: take("start"), goal: take("goal") };
  const pairs = take("moves", /^([A-Z]{2})*$/i, "pairs of letters, such as ACAB")?.match(/../g);
  const link: Link = {
    screen: choice("screen", SCREENS),
    puzzle: puzzleOf(parts, FIRST_DISKS),
    moves: (pairs ?? []).map(([source, target]) => [peg(source, "a peg"), peg(target, "a peg")]),
    program: choice("program", PROGRAMS),
    language: choice("language", LANGUAGES),
    place: { moves: take("after", /^\d+$/, "a whole number") ?? "0", steps: number("steps") ?? 0 },
    sheet: choice("sheet", SHEETS),
    seed: number("seed") ?? 0,
    answers: take("answers", /^[a-d-]*$/, "letters from a to d") ?? "",
  };
  for (const name of fields.keys()) throw new Error(`“${name.slice(0, 40)}” means nothing here`);
  // These throw at an illegal move, and at a place that the program never reaches.
  replayed(link.puzzle, link.moves);
  if (link.place.moves !== "0" || link.place.steps > 0) {
    moment(link.puzzle, link.program, link.language, link.place);
  }
  return link;
}

/** The puzzle, if the page can show it. Where its parts give no size, it has the `usualDisks`. */
export function puzzleOf(parts: Partial<PuzzleParts>, usualDisks: number): Puzzle {
  // A single letter is a tower of any size.
  const hasSize = [parts.start, parts.goal].some((it = "") => it.trim().length > 1);
  const puzzle = new Puzzle({ ...parts, disks: parts.disks ?? (hasSize ? undefined : usualDisks) });
  if (puzzle.disks < 1 || puzzle.disks > MAX_DISKS) {
    throw new Error(`the page takes 1 to ${MAX_DISKS} disks`);
  }
  if (puzzle.pegs > MAX_PEGS) throw new Error(`the page takes up to ${MAX_PEGS} pegs`);
  return puzzle;
}

/** The fragment for a link. It leaves out whatever has its default. */
export function writeLink(link: Link): string {
  const { disks, pegs } = link.puzzle;
  const defaults = fieldsOf({ ...readLink(""), puzzle: new Puzzle({ disks, pegs }) });
  Object.assign(defaults, { disks: "", pegs: "3" });
  const fields = Object.entries(fieldsOf(link)).filter(([name, value]) => value !== defaults[name]);
  return `#${new URLSearchParams(fields)}`;
}

function fieldsOf({ puzzle, moves, place, ...link }: Link): Record<string, string> {
  return {
    screen: link.screen,
    ...puzzle.toJSON(),
    disks: String(puzzle.disks),
    pegs: String(puzzle.pegs),
    moves: moves.flat().map(letter).join(""),
    program: link.program,
    language: link.language,
    after: place.moves,
    steps: String(place.steps),
    sheet: link.sheet,
    seed: String(link.seed),
    answers: link.answers,
  };
}
