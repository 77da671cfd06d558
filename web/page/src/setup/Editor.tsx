import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Puzzle } from "#hanoi/puzzle.ts";

import { Board } from "../board/Board.tsx";
import { MAX_PEGS, puzzleOf } from "../link.ts";
import { outcome } from "../outcome.ts";
import { arcs, resized } from "../solver.ts";
import { letter, sentence } from "../words.ts";
import { NumberMenu } from "./NumberMenu.tsx";

interface Props {
  puzzle: Puzzle;
  onDone: (puzzle: Puzzle) => void;
}

const ENDS = [
  ["start", "Start"],
  ["goal", "Goal"],
] as const;
const MAX_POSITION_LENGTH = 1000;

/** A puzzle as the form holds it, where it may not be a valid one yet. */
function fieldsOf(puzzle: Puzzle) {
  const allowed = arcs(puzzle).map((arc) => arc.map(letter).join(""));
  return { pegs: puzzle.pegs, start: String(puzzle.start), goal: String(puzzle.goal), allowed };
}

/** Sets the pegs, any start, any goal and the allowed directions. */
export function Editor({ puzzle, onDone }: Props): VNode {
  const [fields, setFields] = useState(() => fieldsOf(puzzle));
  const { allowed, ...parts } = fields;
  const rules = allowed.join() || "none";
  const { value: draft, error } = outcome(() => puzzleOf({ ...parts, rules }, puzzle.disks));
  const letters = Array.from({ length: fields.pegs }, (_, peg) => letter(peg));
  const toggle = (arc: string) => {
    const others = allowed.filter((it) => it !== arc);
    setFields({ ...fields, allowed: allowed.includes(arc) ? others : [...others, arc] });
  };
  const setPegs = (pegs: number) => {
    if (draft) return setFields(fieldsOf(resized(draft, draft.disks, pegs)));
    // What was typed stays, since the lack of a peg may be all that is wrong with it.
    const board = puzzleOf({ pegs: fields.pegs, rules }, 1);
    setFields({ ...fields, pegs, allowed: fieldsOf(resized(board, 1, pegs)).allowed });
  };

  return (
    <form
      method="dialog"
      class="editor"
      onSubmit={(event) => (draft ? onDone(draft) : event.preventDefault())}
    >
      <NumberMenu label="Pegs" range={[3, MAX_PEGS]} value={fields.pegs} onChange={setPegs} />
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
                value={fields[end]}
                maxLength={MAX_POSITION_LENGTH}
                autocapitalize="characters"
                autocomplete="off"
                spellcheck={false}
                onInput={(it) => setFields({ ...fields, [end]: it.currentTarget.value })}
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
