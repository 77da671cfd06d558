import type { VNode } from "preact";

import type { Move } from "#hanoi/move.ts";

import { paintOf } from "../board/layout.ts";
import { Panel } from "../Panel.tsx";

interface Props {
  moves: string;
  disks: number;
  lastMove: Move | null;
}

/** The number of moves made, with one bit for each disk. */
export function Counter({ moves, disks, lastMove }: Props): VNode {
  const bits = BigInt(moves).toString(2).padStart(disks, "0");
  const note = lastMove
    ? `The rightmost 1 is in place ${lastMove.disk}, and disk ${lastMove.disk} has just moved.`
    : "The moves made, in binary. Each disk has a bit.";
  return (
    <Panel title="Binary counter" note={note}>
      <div class={disks > 8 ? "counter many" : "counter"} role="img" aria-label={bits}>
        {Array.from(bits, (bit, at) => {
          const disk = disks - at;
          return (
            <span key={disk} data-place={disk}>
              <b class={disk === lastMove?.disk ? paintOf(disk) : undefined}>{bit}</b>
            </span>
          );
        })}
      </div>
    </Panel>
  );
}
