import type { Search } from "../search/useSearch.ts";
import type { Advice } from "../search/worker.ts";
import { counted, described, grouped } from "../words.ts";

/** `whole` is the advice at the start. */
export function solvedText(made: number, whole: Advice | undefined): string {
  const solved = `Solved in ${counted(made, "move")}`;
  if (whole?.left && BigInt(whole.left) < made) {
    return `${solved}. It can be done in ${grouped(whole.left)}.`;
  }
  return whole?.proven ? `${solved}, the fewest possible.` : `${solved}.`;
}

export function hintText({ value, state }: Search<Advice>): string {
  if (state === "running" || state === "slow") return "Looking for a hint…";
  if (!value) return "There is no hint.";
  const { hint, proven } = value;
  if (hint) return `Hint${proven ? "" : ", perhaps not the best"}: move ${described(hint)}.`;
  return proven
    ? "No move leads to the goal from here."
    : "No way to the goal was found from here.";
}
