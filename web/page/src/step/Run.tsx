import type { VNode } from "preact";

import { Board } from "../board/Board.tsx";
import { Lines } from "../Lines.tsx";
import { Panel } from "../Panel.tsx";
import { Scrubber } from "../Scrubber.tsx";
import type { Moment, Place } from "../solver.ts";
import type { Linked } from "../useLink.ts";
import { Controls } from "./Controls.tsx";
import { Counter } from "./Counter.tsx";
import { Stack } from "./Stack.tsx";
import { Tree } from "./Tree.tsx";
import { SPEEDS, usePlayback } from "./usePlayback.ts";

/** Every view of a program at one moment. */
export function Run({ now, link, update }: { now: Moment } & Linked): VNode {
  const { puzzle, place } = link;
  const isRecursive = link.program === "recursive";
  const go = (to: Place) => update({ place: to });
  const playback = usePlayback(place, now, go);
  return (
    <>
      <div class="column">
        <section class="panel stage" aria-label="Run">
          <Board
            label="Board"
            position={puzzle.parsePosition(now.position)}
            size="medium"
            tags={now.roles}
          />
          <Controls now={now} playback={playback} onGo={go} />
        </section>
        <section class="panel pace" aria-label="Timeline">
          <Scrubber
            moves={BigInt(place.moves)}
            length={BigInt(now.length)}
            onSeek={(moves) => go({ moves: String(moves), steps: 0 })}
            onType={playback.pause}
          />
          <select
            aria-label="Speed"
            value={playback.interval}
            onChange={(it) => playback.setInterval(Number(it.currentTarget.value))}
          >
            {Object.entries(SPEEDS).map(([name, value]) => (
              <option key={name} value={value}>
                {name}
              </option>
            ))}
          </select>
        </section>
        {now.countsInBinary && (
          <Counter moves={place.moves} disks={puzzle.disks} lastMove={now.lastMove} />
        )}
      </div>
      <div class="column">
        <Panel title="Code">
          <Lines
            label="Code"
            lines={now.listing.trimEnd().split("\n")}
            current={now.line}
            mark={(line) =>
              now.stack.slice(0, -1).some((it) => it.line === line) ? "waiting" : undefined
            }
          />
        </Panel>
        <div class="calls">
          <Stack stack={now.stack} deepest={isRecursive ? puzzle.disks + 1 : 1} />
          <Tree root={now.tree} disks={puzzle.disks} isRecursive={isRecursive} />
        </div>
      </div>
    </>
  );
}
