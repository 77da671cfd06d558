import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Puzzle } from "#hanoi/puzzle.ts";

import { Board } from "../board/Board.tsx";
import { puzzleOf } from "../link.ts";
import { outcome } from "../outcome.ts";
import { arcs } from "../solver.ts";
import { letter, sentence } from "../words.ts";

interface Props {
  puzzle: Puzzle;
  onDone: (puzzle: Puzzle) => void;
}

const ENDS = [
  ["start", "Start"],
  ["goal", "Goal"],
] as const;
const MAX_POSITION_LENGTH = 1000;

/** Sets any start, any goal and the allowed directions. */
export function Editor({ puzzle, onDone }: Props): VNode {
  const [ends, setEnds] = useState({ start: String(puzzle.start), goal: String(puzzle.goal) });
  const [allowed, setAllowed] = useState(() => arcs(puzzle).map((arc) => arc.map(letter).join("")));
  const parts = { ...ends, pegs: puzzle.pegs, rules: allowed.join() || "none" };
  const { value: draft, error } = outcome(() => puzzleOf(parts, puzzle.disks));
  const letters = puzzle.start.stacks.map((_, peg) => letter(peg));
  const toggle = (arc: string) =>
    setAllowed(allowed.includes(arc) ? allowed.filter((it) => it !== arc) : [...allowed, arc]);

  return (
    <form
      method="dialog"
      class="editor"
      onSubmit={(event) => (draft ? onDone(draft) : event.preventDefault())}
    >
      <p class="note">
        Write the peg of each disk, largest first: AAC has the smallest of three disks on C. One
        letter means a whole tower.
      </p>
      <div class="ends">
        {ENDS.map(([end, name]) => (
          <div key={end}>
            <label>
              {name}
              <input
                value={ends[end]}
                maxLength={MAX_POSITION_LENGTH}
                autocapitalize="characters"
                autocomplete="off"
                spellcheck={false}
                onInput={(it) => setEnds({ ...ends, [end]: it.currentTarget.value })}
              />
            </label>
            <div class="preview">
              {draft && <Board label={name} position={draft[end]} size="small" />}
            </div>
          </div>
        ))}
      </div>
      <div role="status">{error && <p class="notice">{sentence(error)}</p>}</div>
      <table>
        <caption>A disk may move</caption>
        <tr>
          <td />
          {letters.map((target) => (
            <th key={target} scope="col">
              to {target}
            </th>
          ))}
        </tr>
        {letters.map((source) => (
          <tr key={source}>
            <th scope="row">from {source}</th>
            {letters.map((target) => (
              <td key={target}>
                {source !== target && (
                  <input
                    type="checkbox"
                    aria-label={`from ${source} to ${target}`}
                    checked={allowed.includes(source + target)}
                    onChange={() => toggle(source + target)}
                  />
                )}
              </td>
            ))}
          </tr>
        ))}
      </table>
      <button class="primary" aria-disabled={!draft}>
        Use this puzzle
      </button>
    </form>
  );
}
