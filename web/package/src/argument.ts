// WebAssembly would turn any value into a number or a text without a word, so each is checked here.

import { HanoiError } from "./error.js";

/** Gives the value in the form that the solver takes, or throws an error that names it. */
export type Check<T> = (value: unknown, name: string) => T;
type Checked<Checks> = { [Key in keyof Checks]?: Checks[Key] extends Check<infer T> ? T : never };

const LONGEST_SHOWN = 40;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function invalid(name: string, wanted: string, value: unknown): HanoiError {
  return new HanoiError("invalid_input", `${name} must be ${wanted}, not ${shown(value)}`);
}

function shown(value: unknown): string {
  const brief = (all: string) =>
    all.length > LONGEST_SHOWN ? `${all.slice(0, LONGEST_SHOWN)}…` : all;
  if (typeof value === "string") return JSON.stringify(brief(value));
  if (typeof value === "bigint") return brief(`${value}n`);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : `a value of type ${typeName(value)}`;
}

function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** Whether the value keeps its contents in properties, as an array or a `Map` does not. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeName(value) === "Object";
}

export const text: Check<string> = (value, name) => {
  if (typeof value !== "string") throw invalid(name, "a string", value);
  const half = value.search(/\p{Surrogate}/u);
  if (half < 0) return value;
  const message = `${name} has a lone surrogate, which is half a character, at index ${half}`;
  throw new HanoiError("invalid_input", `${message}; toWellFormed() replaces it`);
};

export const flag: Check<boolean> = (value, name) => {
  if (typeof value === "boolean") return value;
  throw invalid(name, "true or false", value);
};

export const integer: Check<bigint> = (value, name) => {
  if (typeof value === "bigint") return value;
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw invalid(name, "a whole number", value);
  }
  if (Number.isSafeInteger(value)) return BigInt(value);
  throw invalid(name, "a bigint where a number may have been rounded", value);
};

export const count: Check<bigint> = (value, name) => {
  const whole = integer(value, name);
  if (whole < 0n) throw invalid(name, "0 or more", value);
  return whole;
};

export const natural: Check<number> = (value, name) => Number(count(value, name));

export const seed: Check<bigint> = (value, name) => {
  const whole = count(value, name);
  if (whole >= 2n ** 64n) throw invalid(name, "less than 2 ** 64", value);
  return whole;
};

export const firstPeg: Check<number> = (value, name) => {
  if (value === 0 || value === 1) return value;
  throw invalid(name, "0 or 1", value);
};

/** A peg's number from 0, given its letter or its number from `first`. */
export function peg(value: unknown, name: string, first = 0): number {
  const isLetter = typeof value === "string" && /^[A-Za-z]$/.test(value);
  if (isLetter) return LETTERS.indexOf(value.toUpperCase());
  if (typeof value === "number" && LETTERS[value - first] !== undefined) return value - first;
  throw invalid(name, `a peg's letter, or its number from ${first}`, value);
}

export function letter(number: number): string {
  return LETTERS.charAt(number);
}

export function list<T>(item: Check<T>): Check<T[]> {
  return (value, name) => {
    if (!Array.isArray(value)) throw invalid(name, "an array", value);
    // Unlike `map`, this visits the holes of a sparse array.
    return Array.from(value, (each, index) => item(each, `${name}[${index}]`));
  };
}

/** Checks each option, and refuses an unknown one. `undefined` and `null` mean the default. */
export function options<Checks extends Record<string, Check<unknown>>>(
  value: unknown,
  checks: Checks,
): Checked<Checks> {
  const given = value ?? {};
  if (!isRecord(given)) throw invalid("the options", "an object", value);
  const known = Object.keys(checks);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const message = `unknown option ${shown(unknown)}: use ${known.join(", ")}`;
    throw new HanoiError("invalid_input", message);
  }
  const set = Object.entries(checks).filter(([key]) => given[key] != null);
  return Object.fromEntries(
    set.map(([key, check]) => [key, check(given[key], key)]),
  ) as Checked<Checks>;
}

/** The options of a call that may begin with a number of disks, with that number among them. */
export function withDisks(first: unknown, rest: unknown): unknown {
  if (isRecord(first)) {
    if (rest == null) return first;
    throw invalid("the argument before the options", "the number of disks", first);
  }
  if (first == null) return rest;
  const others = rest ?? {};
  if (!isRecord(others)) throw invalid("the options", "an object", rest);
  if (others.disks == null) return { ...others, disks: first };
  throw new HanoiError("invalid_input", "the number of disks is given twice");
}
