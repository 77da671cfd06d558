import type { FaultKind } from "./error.js";
import { type Move, movesOf } from "./move.js";

/** An `"incomplete"` answer is legal, but does not reach the goal. */
export type Verdict = "solved" | "incomplete" | "illegal" | "unreadable";

/** What more there is to know of an answer. A later release may add notes. */
export type Note =
  | "truncated"
  | "elided"
  | "wrong_peg"
  | "passed_goal"
  | "unproven"
  | "unreachable"
  | "relabelled"
  | "merged"
  | "from_thinking";

/** The first thing wrong with an answer. */
export interface Fault {
  readonly kind: FaultKind;
  /** The number of the move at fault, from 1. */
  readonly move: bigint | null;
  /** The line of the text at fault, from 1. */
  readonly line: number | null;
  /** What is wrong, for a person. The wording may change between releases. */
  readonly message: string;
}

/** One candidate solution in a text. */
export interface Attempt {
  /** Its start and end, so that it is `text.slice(...span)`. */
  readonly span: readonly [number, number];
  /** Whether it stands in the model's thinking. */
  readonly inThinking: boolean;
  /** Its moves up to the first illegal one. */
  readonly moves: readonly Move[];
  readonly report: Report;
}

/** The core writes a count as a number, or as a string where a number would be rounded. */
type CountJson = number | string | null;

interface ReportJson extends Pick<Report, "verdict" | "position" | "optimal" | "notes" | "lines"> {
  moves: number;
  legal_moves: number;
  shortest: CountJson;
  remaining: CountJson;
  first_detour: CountJson;
  error: (Omit<Fault, "move"> & { move: CountJson }) | null;
  relabelling?: string;
  distances?: CountJson[];
}

interface AttemptJson {
  span: [number, number];
  in_thinking: boolean;
  moves: number[][];
  report: ReportJson;
}

/** What checking an answer found. */
export class Report {
  readonly verdict: Verdict;
  /** How many moves were read. */
  readonly moves: bigint;
  /** How many moves come before the first illegal one. */
  readonly legalMoves: bigint;
  /** The word of the position after the legal moves. */
  readonly position: string;
  /** The distance from the start to the goal, where it is proven. */
  readonly shortest: bigint | null;
  /** The distance from `position` to the goal, where it is proven. */
  readonly remaining: bigint | null;
  /** Whether the answer solves the puzzle in the fewest moves, where that is known. */
  readonly optimal: boolean | null;
  /** The number, from 1, of the first legal move that does not shorten the distance. */
  readonly firstDetour: bigint | null;
  /** Why the answer is illegal or unreadable. */
  readonly error: Fault | null;
  readonly notes: readonly Note[];
  /** The first and last line, from 1, of the text that was taken as the answer. */
  readonly lines: readonly [number, number] | null;
  /** What the names in a `"relabelled"` answer were taken to mean, for a person. */
  readonly relabelling: string | null;
  /** The distance to the goal after each legal move, if it was asked for. */
  readonly distances: readonly (bigint | null)[] | null;
  readonly #json: object;
  readonly #line: string;

  /** @internal */
  constructor(json: ReportJson, line: string) {
    const count = (value: CountJson) => (value === null ? null : BigInt(value));
    this.verdict = json.verdict;
    this.moves = BigInt(json.moves);
    this.legalMoves = BigInt(json.legal_moves);
    this.position = json.position;
    this.shortest = count(json.shortest);
    this.remaining = count(json.remaining);
    this.optimal = json.optimal;
    this.firstDetour = count(json.first_detour);
    this.error = json.error && { ...json.error, move: count(json.error.move) };
    this.notes = json.notes;
    this.lines = json.lines;
    this.relabelling = json.relabelling ?? null;
    this.distances = json.distances?.map(count) ?? null;
    this.#json = json;
    this.#line = line;
  }

  /** The report in one line. */
  toString(): string {
    return this.#line;
  }

  /** The report as `hanoi check --json` writes it. */
  toJSON(): object {
    return this.#json;
  }
}

/** @internal */
export function reportOf(json: string): Report {
  return new Report(...(JSON.parse(json) as [ReportJson, string]));
}

/** @internal */
export function attemptsOf(jsons: string[], text: string): Attempt[] {
  const indexAt = indexer(text);
  return jsons.map((json) => {
    const [{ span, in_thinking, moves, report }, line] = JSON.parse(json) as [AttemptJson, string];
    return {
      span: [indexAt(span[0]), indexAt(span[1])],
      inThinking: in_thinking,
      moves: movesOf(moves.flat()),
      report: new Report(report, line),
    };
  });
}

/** Turns offsets in the UTF-8 of a text into indexes of the text. Each begins from the last. */
function indexer(text: string): (offset: number) => number {
  const bytes = new TextEncoder().encode(text);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let [last, index] = [0, 0];
  return (offset) => {
    const between = bytes.subarray(Math.min(last, offset), Math.max(last, offset));
    index += Math.sign(offset - last) * decoder.decode(between).length;
    last = offset;
    return index;
  };
}
