import { useState } from "preact/hooks";

import { outcome } from "../outcome.ts";

/** A pasted text, and what the fields say about its words. */
export interface Paste {
  text: string;
  /** One for each peg, from A on. */
  pegNames: string[];
  /** With commas between. */
  diskNames: string;
  pattern: string;
}

export const EMPTY: Paste = { text: "", pegNames: [], diskNames: "", pattern: "" };

// It is too long and too private for the link. A browser may refuse to store it, and then it lasts
// until the page is loaded again.
const STORED = "hanoi-paste";
let kept = outcome(() => JSON.parse(sessionStorage.getItem(STORED) ?? "") as Paste).value ?? EMPTY;

export function usePaste(): [Paste, (change: Partial<Paste>) => void] {
  const [paste, setPaste] = useState(kept);
  return [paste, (change) => setPaste(keep(change))];
}

function keep(change: Partial<Paste>): Paste {
  kept = { ...kept, ...change };
  outcome(() => sessionStorage.setItem(STORED, JSON.stringify(kept)));
  return kept;
}
