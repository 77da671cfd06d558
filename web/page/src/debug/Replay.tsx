import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Move } from "#hanoi/move.ts";
import type { Puzzle } from "#hanoi/puzzle.ts";

import { Action } from "../Action.tsx";
import { Board } from "../board/Board.tsx";
import { replayed } from "../link.ts";
import { Panel } from "../Panel.tsx";
import { Scrubber } from "../Scrubber.tsx";
import type { Findings } from "../solver.ts";
import { useKeys } from "../useKeys.ts";
import { described, sentence } from "../words.ts";
import { Reading } from "./Reading.tsx";

interface Props {
  puzzle: Puzzle;
  text: string;
  findings: Findings;
}

/** The text's moves beside a right run. It opens at the first fault. */
export function Replay({ puzzle, text, findings }: Props): VNode {
  const { legal, right, firstWrong, illegal } = findings;
  const last = Math.max(legal.length + (illegal ? 1 : 0), firstWrong ?? 0);
  const [made, setMade] = useState(firstWrong ?? last);
  const back = made > 0 && (() => setMade(made - 1));
  const next = made < last && (() => setMade(made + 1));
  useKeys({ arrowleft: back, arrowright: next });

  const isPastLegal = made > legal.length;
  const stop = illegal ? `Illegal: ${illegal.message}.` : "There is no further move.";
  return (
    <>
      <Reading text={text} findings={findings} made={made} />
      <Panel title="Replay">
        <div class="runs">
          <Run
            name="Your moves"
            puzzle={puzzle}
            moves={legal}
            made={made}
            stop={stop}
            isWrong={made === firstWrong || isPastLegal}
          />
          <Run
            name="A right run"
            puzzle={puzzle}
            moves={right}
            made={made}
            stop="There is no further move."
            isWrong={false}
          />
        </div>
        <Scrubber
          moves={BigInt(made)}
          length={BigInt(last)}
          onSeek={(moves) => setMade(Number(moves))}
        />
        <div class="actions">
          <Action run={made > 0 && (() => setMade(0))}>Start</Action>
          <Action run={back}>Back</Action>
          <Action run={next}>Next</Action>
          {firstWrong !== null && (
            <Action run={made !== firstWrong && (() => setMade(firstWrong))}>First fault</Action>
          )}
        </div>
      </Panel>
    </>
  );
}

interface RunProps {
  name: string;
  puzzle: Puzzle;
  moves: Move[];
  made: number;
  /** What to say once the moves have run out. */
  stop: string;
  isWrong: boolean;
}

function Run({ name, puzzle, moves, made, stop, isWrong }: RunProps): VNode {
  const position = useMemo(
    () =>
      replayed(
        puzzle,
        moves.slice(0, made).map((it) => [it.source, it.target]),
      ).position,
    [puzzle, moves, made],
  );
  const move = moves[made - 1];
  return (
    <div>
      <h3>{name}</h3>
      <Board label={name} position={position} size="medium" />
      <p class={isWrong ? "message bad" : "message"} role="status">
        <span class="unseen">{name}: </span>
        {made === 0 ? "The start." : move ? sentence(described(move)) : stop}
      </p>
    </div>
  );
}
