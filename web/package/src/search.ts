import { type Check, count, invalid, text } from "./argument.js";

/** Limits on a search. Only puzzles with four or more pegs need one. */
export interface SearchOptions {
  /**
   * Bytes, or text such as `"512M"`. The default is 2 GiB, and 0 skips the search. Unless this or
   * `exact` is given, a check spends only about a second of work on distances.
   */
  maxMemory?: number | bigint | string;
  /** Seconds. When they run out, the result is the one that needs no search. */
  timeout?: number;
}

const maxMemory: Check<string> = (value, name) =>
  typeof value === "string" ? text(value, name) : String(count(value, name));

const timeout: Check<number> = (value, name) => {
  if (typeof value === "number" && value >= 0) return value;
  throw invalid(name, "0 or more seconds", value);
};

/** @internal */
export const searchChecks = { maxMemory, timeout };
