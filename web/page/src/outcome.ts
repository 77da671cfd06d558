/** A value, or the message that says why there is none. */
export type Outcome<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

export function outcome<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
