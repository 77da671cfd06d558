import { useMemo } from "preact/hooks";

import type { Puzzle } from "#hanoi/puzzle.ts";

import type { Job } from "../search/searcher.ts";
import { type Search, useSearch } from "../search/useSearch.ts";
import { type Advice, type Arc, advice } from "../solver.ts";

/** The advice after these moves. On three pegs a formula gives it, so it is there at once. */
export function useAdvice(puzzle: Puzzle, moves: readonly Arc[]): Search<Advice> {
  const { job, value } = useMemo((): { job?: Job<Advice>; value?: Advice } => {
    const parts = puzzle.toJSON();
    if (puzzle.pegs === 3) return { value: advice(parts, moves) };
    return { job: (jobs) => jobs.advice(parts, moves) };
  }, [puzzle, moves]);
  const search = useSearch(job ?? null);
  return value ? { ...search, state: "done", value } : search;
}
