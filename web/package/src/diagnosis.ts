import { type Move, moveOf } from "./move.js";

/** The kind of a mistake. A later release may recognise one that is `"unknown"` today. */
export type Cause =
  | "none"
  | "wrong_peg"
  | "wrong_size"
  | "swapped_roles"
  | "wrong_order"
  | "missing_call"
  | "base_case"
  | "disk_numbering"
  | "crash"
  | "timeout"
  | "no_output"
  | "unknown";

interface DiagnosisJson extends Pick<Diagnosis, "cause" | "causes" | "text"> {
  move: number | null;
  expected: number[] | null;
}

/** Where a program's output first goes wrong, and why. */
export class Diagnosis {
  /** The kind of the likeliest mistake. */
  readonly cause: Cause;
  /** The kind of each mistake that would give this output. */
  readonly causes: readonly Cause[];
  /** The number, from 1, of the first move that is wasted, illegal or missing. */
  readonly move: bigint | null;
  /** A right move in its place, unless the program should have stopped there. */
  readonly expected: Move | null;
  /** All of it in words, with the line of the listing to look at. */
  readonly text: string;
  readonly #json: object;

  /** @internal */
  constructor(written: string) {
    const json = JSON.parse(written) as DiagnosisJson;
    this.cause = json.cause;
    this.causes = json.causes;
    this.move = json.move === null ? null : BigInt(json.move);
    this.expected = json.expected && moveOf(json.expected);
    this.text = json.text;
    this.#json = json;
  }

  /** Its `text`. */
  toString(): string {
    return this.text;
  }

  /** The diagnosis as `hanoi diagnose --json` writes it. */
  toJSON(): object {
    return this.#json;
  }
}
