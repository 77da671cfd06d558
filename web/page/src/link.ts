// Everything that a link holds, as it is written after the `#` of the page's address.

import { peg } from "#hanoi/argument.ts";
import type { Game } from "#hanoi/game.ts";
import type { Language, Topic } from "#hanoi/lesson.ts";
import type { PuzzleParts } from "#hanoi/parts.ts";
import { Puzzle } from "#hanoi/puzzle.ts";

import { messageOf } from "./outcome.ts";
import { type Arc, type Place, type Program, moment } from "./solver.ts";
import { letter } from "./words.ts";

export const SCREENS = ["play", "step", "debug", "practise"] as const;
export const PROGRAMS = ["recursive", "iterative"] as const;
export const LANGUAGES = ["python", "c", "java", "csharp", "javascript", "rust"] as const;
export const SHEETS = ["quiz", "lesson", "worksheet", "key"] as const;
export const TOPICS = ["recurrence", "recursion", "iterative", "binary"] as const;
export const QUESTIONS = ["choice", "written"] as const;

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
  topic: Topic;
  questions: (typeof QUESTIONS)[number];
  seed: number;
  /** The letter chosen for each question of the quiz, or `-`. */
  answers: string;
  /** The same for the first try at each. */
  first: string;
}

export const START: Place = { moves: "0", steps: 0 };
export const UNANSWERED = { answers: "", first: "" };

/** What changes with the puzzle. Choosing the same one again changes nothing. */
export function withPuzzle(link: Link, puzzle: Puzzle): Partial<Link> {
  if (JSON.stringify(puzzle) === JSON.stringify(link.puzzle)) return {};
  return { puzzle, moves: [], place: START, ...UNANSWERED };
}

export function replayed(puzzle: Puzzle, moves: readonly Arc[]): Game {
  const game = puzzle.game();
  for (const move of moves) game.play(...move);
  return game;
}

/**
 * Reads an address's fragment. What is wrong with a field is a `problem`, and that field gets its
 * default. But if that leaves no puzzle to show, it throws an error that says what is wrong.
 */
export function readLink(fragment: string): { link: Link; problem?: string } {
  if (fragment.length > MAX_LINK_LENGTH) throw new Error("it is too long");
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const take = (name: string, pattern = /^/, wanted = "") => {
    const [value, again] = fields.getAll(name);
    fields.delete(name);
    if (again !== undefined) throw new Error(`${name} is given twice`);
    if (value !== undefined && !pattern.test(value)) throw new Error(`${name} must be ${wanted}`);
    return value;
  };
  const digits = (name: string) => take(name, /^\d+$/, "a whole number");
  const number = (name: string) => {
    const text = digits(name);
    if (text && text.length > MAX_NUMBER_DIGITS) throw new Error(`${name} is too large`);
    return text === undefined ? undefined : Number(text);
  };
  const problems: string[] = [];
  const or = <T>(usual: T, read: () => T | undefined): T => {
    try {
      return read() ?? usual;
    } catch (error) {
      problems.push(messageOf(error));
      return usual;
    }
  };
  const choice = <T extends string>(name: string, choices: readonly [T, ...T[]]) => {
    const pattern = RegExp(`^(${choices.join("|")})$`);
    return or(choices[0], () => take(name, pattern, `one of ${choices.join(", ")}`) as T);
  };
  const letters = (name: string) => take(name, /^[a-d-]*$/, "letters from a to d");

  const [disks, pegs] = [number("disks"), number("pegs")];
  const parts = { disks, pegs, rules: take("rules"), start: take("start"), goal: take("goal") };
  const puzzle = puzzleOf(parts, FIRST_DISKS);
  const [program, language] = [choice("program", PROGRAMS), choice("language", LANGUAGES)];
  const answers = or("", () => letters("answers"));
  const link: Link = {
    screen: choice("screen", SCREENS),
    puzzle,
    moves: or([], () => {
      const pairs = take("moves", /^([A-Z]{2})*$/i, "pairs of letters, such as ACAB")?.match(/../g);
      const moves = pairs?.map(([from, to]): Arc => [peg(from, "a peg"), peg(to, "a peg")]) ?? [];
      // This throws at an illegal move.
      replayed(puzzle, moves);
      return moves;
    }),
    program,
    language,
    place: or(START, () => {
      const place = { moves: digits("after") ?? "0", steps: number("steps") ?? 0 };
      // This throws at a place that the program never reaches.
      if (place.moves !== "0" || place.steps > 0) moment(puzzle, program, language, place);
      return place;
    }),
    sheet: choice("sheet", SHEETS),
    topic: choice("topic", TOPICS),
    questions: choice("questions", QUESTIONS),
    seed: or(0, () => number("seed")),
    answers,
    first: or(answers, () => letters("first")),
  };
  for (const name of fields.keys()) problems.push(`“${name.slice(0, 40)}” means nothing here`);
  const [problem] = problems;
  if (problem && Object.values(parts).every((it) => it === undefined)) throw new Error(problem);
  return { link, problem };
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
  const defaults = fieldsOf({ ...readLink("").link, puzzle: new Puzzle({ disks, pegs }) });
  Object.assign(defaults, { disks: "", pegs: "3", first: link.answers });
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
    topic: link.topic,
    questions: link.questions,
    seed: String(link.seed),
    answers: link.answers,
    first: link.first,
  };
}
