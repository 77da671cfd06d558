import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { Board } from "../board/Board.tsx";
import { LanguageMenu } from "../LanguageMenu.tsx";
import { Lines } from "../Lines.tsx";
import { BEGINNING } from "../link.ts";
import { outcome } from "../outcome.ts";
import { Panel } from "../Panel.tsx";
import { Unsuited } from "../setup/Unsuited.tsx";
import { moment } from "../solver.ts";
import { Switch } from "../Switch.tsx";
import type { Linked } from "../useLink.ts";
import { sentence } from "../words.ts";
import { Controls } from "./Controls.tsx";
import { Counter } from "./Counter.tsx";
import { Stack } from "./Stack.tsx";
import { Tree } from "./Tree.tsx";
import "../styles/step.css";

export function Step(linked: Linked): VNode {
  const { link, visit, update } = linked;
  const { puzzle, program, language, place } = link;
  const { value: now, error } = useMemo(
    () => outcome(() => moment(puzzle, program, language, place)),
    [puzzle, program, language, place],
  );
  const isRecursive = program === "recursive";
  const programs = (
    <Switch
      label="Method"
      names={{ recursive: "Recursive", iterative: "Iterative" }}
      value={program}
      onChange={(chosen) => {
        // Both methods make the same moves, so the place is kept where the other can show it.
        const same = { moves: place.moves, steps: 0 };
        const isShown = outcome(() => moment(puzzle, chosen, language, same)).value !== undefined;
        visit({ program: chosen, place: isShown ? same : BEGINNING.place });
      }}
    />
  );

  return (
    <div class="step">
      <div class="choices">
        {programs}
        <LanguageMenu {...linked} />
      </div>
      {now ? (
        <>
          <div class="column">
            <section class="panel stage" aria-label="Run">
              <Board
                label="Board"
                position={puzzle.parsePosition(now.position)}
                size="medium"
                tags={now.roles}
              />
              <Controls place={place} now={now} onGo={(to) => update({ place: to })} />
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
      ) : (
        <Unsuited
          reason={`This puzzle cannot be stepped through. ${sentence(error)}`}
          {...linked}
        />
      )}
    </div>
  );
}
