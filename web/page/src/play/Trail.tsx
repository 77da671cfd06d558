import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { Puzzle } from "#hanoi/puzzle.ts";

import { Panel } from "../Panel.tsx";
import { type Arc, trail } from "../solver.ts";

/** The player's way through the graph of all positions on three pegs. */
export function Trail({ puzzle, moves }: { puzzle: Puzzle; moves: readonly Arc[] }): VNode {
  const { svg, mostDisks } = useMemo(() => trail(puzzle, moves), [puzzle, moves]);
  const note =
    puzzle.disks > mostDisks
      ? `This follows the ${mostDisks} smallest disks, and starts afresh when a larger one moves.`
      : "Each point is a position, and each line a move.";
  return (
    <Panel title="Your trail" note={note}>
      {/* The solver draws it, and no text in it comes from a user. */}
      <div class="trail" dangerouslySetInnerHTML={{ __html: svg }} />
    </Panel>
  );
}
