import type { VNode } from "preact";

import type { Puzzle } from "#hanoi/puzzle.ts";

import { Board } from "../board/Board.tsx";
import { Panel } from "../Panel.tsx";
import { arcs } from "../solver.ts";
import { letter } from "../words.ts";

/** The goal, and the directions that a disk may take. */
export function Task({ puzzle }: { puzzle: Puzzle }): VNode {
  return (
    <Panel title="Goal" note="One disk at a time, and never onto a smaller one.">
      <div class="task">
        <Board label="Goal" position={puzzle.goal} size="small" />
        <ul class="directions" aria-label="Allowed directions">
          {directions(puzzle).map((it) => (
            <li key={it}>{it}</li>
          ))}
        </ul>
      </div>
    </Panel>
  );
}

function directions(puzzle: Puzzle): string[] {
  if (puzzle.rules === "free") return ["Any peg to any other"];
  const all = arcs(puzzle);
  if (all.length === 0) return ["No moves are allowed"];
  return all.flatMap(([source, target]) => {
    const isTwoWay = all.some(([from, to]) => from === target && to === source);
    if (isTwoWay && source > target) return [];
    return `${letter(source)} ${isTwoWay ? "⇄" : "→"} ${letter(target)}`;
  });
}
