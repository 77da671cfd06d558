import { expect } from "@playwright/test";
import { HanoiError } from "tower-of-hanoi";

/** The error that the call throws, which must be the package's own. */
export function thrown(call: () => unknown): HanoiError {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    expect(error).toBeInstanceOf(HanoiError);
    return error as HanoiError;
  }
  throw new Error(`${String(call)} threw nothing`);
}
