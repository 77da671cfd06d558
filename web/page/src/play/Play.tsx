import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Action } from "../Action.tsx";
import { Board, type Lifted } from "../board/Board.tsx";
import { replayed } from "../link.ts";
import { outcome } from "../outcome.ts";
import { Progress } from "../search/Progress.tsx";
import { type Arc, verdict } from "../solver.ts";
import { useKeys } from "../useKeys.ts";
import type { Linked } from "../useLink.ts";
import { described, letter, sentence } from "../words.ts";
import { Grips } from "./Grips.tsx";
import { Score } from "./Score.tsx";
import { Task } from "./Task.tsx";
import { Trail } from "./Trail.tsx";
import { useAdvice } from "./useAdvice.ts";
import "../styles/play.css";

const NO_MOVES: readonly Arc[] = [];

/** What has happened since the last move. */
interface Turn {
  lifted?: Lifted;
  said?: string;
  refusal?: string;
  wantsHint?: boolean;
  /** The moves taken back, the next to redo first. */
  undone: readonly Arc[];
}

export function Play({ link: { puzzle, moves }, visit, update }: Linked): VNode {
  const { position, isSolved, last } = useMemo(() => {
    const game = replayed(puzzle, moves);
    return { position: game.position, isSolved: game.isSolved, last: game.undo() };
  }, [puzzle, moves]);
  const whole = useAdvice(puzzle, NO_MOVES);
  const rest = useAdvice(puzzle, moves);

  // A link may bring other moves, and then the turn is over.
  const [kept, keep] = useState<{ moves: readonly Arc[]; turn: Turn }>();
  const turn = kept?.moves === moves ? kept.turn : { undone: [] };
  const { lifted, undone, wantsHint } = turn;
  const stay = (change: Partial<Turn>) => keep({ moves, turn: { undone, wantsHint, ...change } });
  const go = (next: readonly Arc[], nextTurn: Turn) => {
    keep({ moves: next, turn: nextTurn });
    update({ moves: next });
  };

  const play = (arc: Arc, stillUndone: readonly Arc[] = []) => {
    const { value, error } = outcome(() => replayed(puzzle, moves).play(...arc));
    if (value) go([...moves, arc], { said: `Moved ${described(value)}.`, undone: stillUndone });
    else stay({ refusal: sentence(error) });
  };
  const press = (peg: number) => {
    const top = position.stacks[peg]?.at(-1);
    if (lifted?.peg === peg) stay({ said: `Disk ${top} is back on ${letter(peg)}.` });
    else if (lifted) play([lifted.peg, peg]);
    else if (top === undefined) stay({ refusal: `Peg ${letter(peg)} is empty.` });
    else stay({ lifted: { peg }, said: `Disk ${top} is lifted. Which peg should it go to?` });
  };
  const [next] = undone;
  const undo =
    last &&
    (() =>
      go(moves.slice(0, -1), {
        said: `Took back ${described(last)}.`,
        undone: [...moves.slice(-1), ...undone],
      }));
  const redo = next && (() => play(next, undone.slice(1)));
  const hint = () => {
    stay({ lifted, wantsHint: true });
    if (rest.state === "cancelled") rest.retry();
  };

  const pegKeys = position.stacks.flatMap((_, peg) =>
    [letter(peg).toLowerCase(), String(peg + 1)].map((key) => [key, () => press(peg)] as const),
  );
  useKeys({
    ...Object.fromEntries(pegKeys),
    ...{ u: undo, "ctrl+z": undo, r: redo, "ctrl+y": redo, "ctrl+shift+z": redo },
    "?": !isSolved && hint,
    escape: lifted && (() => press(lifted.peg)),
  });

  const [source, target] = (wantsHint && rest.value?.hint) || [];
  const tag = (peg: number) => (peg === source ? "from here" : peg === target ? "to here" : "");
  const message = (): { text: string; tone?: "good" | "bad" } => {
    if (turn.refusal) return { text: turn.refusal, tone: "bad" };
    if (isSolved && !lifted) return { text: verdict(moves.length, whole.value), tone: "good" };
    if (wantsHint) {
      const isLooking = rest.state === "running" || rest.state === "slow";
      return {
        text: isLooking ? "Looking for a hint…" : (rest.value?.hintText ?? "There is no hint."),
      };
    }
    return { text: turn.said ?? "Drag a disk to another peg, or tap one peg and then another." };
  };
  const { text, tone = "" } = message();

  return (
    <div class="play">
      <section class="panel stage" aria-label="Game">
        <Score made={moves.length} rest={rest} whole={whole} />
        <Board
          label="Board"
          position={position}
          lifted={lifted}
          tags={position.stacks.map((_, peg) => tag(peg))}
        >
          <Grips
            position={position}
            lifted={lifted}
            onPress={press}
            onDrag={(it) => stay({ lifted: it })}
            onDrop={play}
          />
        </Board>
        <p class={`message ${tone}`} role="status">
          {text}
        </p>
        <div class="actions">
          <Action run={undo}>Undo</Action>
          <Action run={redo}>Redo</Action>
          <Action run={last && (() => visit({ moves: [] }))}>Restart</Action>
          <Action run={!isSolved && hint} primary>
            Hint
          </Action>
        </div>
        <Progress searches={[rest, whole]} />
        <p class="note keys">
          <kbd>A</kbd>–<kbd>{letter(puzzle.pegs - 1)}</kbd> or <kbd>1</kbd>–<kbd>{puzzle.pegs}</kbd>{" "}
          pick a peg · <kbd>U</kbd> undo · <kbd>R</kbd> redo · <kbd>?</kbd> hint
        </p>
      </section>
      <div class="column">
        <Task puzzle={puzzle} />
        {puzzle.pegs === 3 && <Trail puzzle={puzzle} moves={moves} />}
      </div>
    </div>
  );
}
