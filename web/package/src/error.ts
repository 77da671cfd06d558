/** What went wrong, for a program to act on. */
export type ErrorKind = "invalid_input" | "illegal_move" | "out_of_range" | "unreachable" | "limit";

/** Why a move is illegal, or an answer unreadable. A later release may add kinds. */
export type FaultKind =
  | "no_such_peg"
  | "same_peg"
  | "empty_peg"
  | "wrong_disk"
  | "forbidden_move"
  | "larger_on_smaller"
  | "no_moves"
  | "ambiguous"
  | "syntax"
  | "not_one_move";

/** Every error that this package throws. The wording of a message may change between releases. */
export class HanoiError extends Error {
  override readonly name = "HanoiError";
  readonly kind: ErrorKind;
  /** Which rule an illegal move breaks. */
  readonly fault: FaultKind | null;

  constructor(kind: ErrorKind, message: string, fault?: FaultKind) {
    super(message);
    this.kind = kind;
    this.fault = fault ?? null;
  }
}
