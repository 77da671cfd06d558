import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { Puzzle } from "#hanoi/puzzle.ts";

import { Panel } from "../Panel.tsx";
import { type Arc, trail } from "../solver.ts";

/** The player's way through the graph of all positions on three pegs. */
export function Trail({ puzzle, moves }: { puzzle: Puzzle; moves: readonly Arc[] }): VNode {
  const { svg, disks } = useMemo(() => trail(puzzle, moves), [puzzle, moves]);
  const note =
    disks < puzzle.disks
      ? `Only the ${disks} largest disks and their moves are shown.`
      : "Each point is a position, and each line a move.";
  return (
    <Panel title="Your trail" note={note}>
      {/* The solver draws it, and no text in it comes from a user. */}
      <div class="trail" dangerouslySetInnerHTML={{ __html: svg }} />
    </Panel>
  );
}
