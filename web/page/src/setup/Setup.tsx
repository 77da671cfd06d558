import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Puzzle } from "#hanoi/puzzle.ts";

import { Dialog } from "../Dialog.tsx";
import { MAX_DISKS, MAX_PEGS, withPuzzle } from "../link.ts";
import { resized } from "../solver.ts";
import type { Linked } from "../useLink.ts";
import { Editor } from "./Editor.tsx";
import { NumberMenu } from "./NumberMenu.tsx";
import "../styles/setup.css";

const RULES: Record<string, string> = { free: "Free", cyclic: "Cyclic", linear: "Linear" };

/** Chooses the puzzle that every screen works on. */
export function Setup({ link, visit }: Linked): VNode {
  const { puzzle } = link;
  const { disks, pegs, rules } = puzzle;
  // Back and links bring another `Puzzle`, even for the same puzzle, and that closes the editor.
  const [edited, setEdited] = useState<Puzzle>();
  const choose = (chosen: Puzzle) => visit(withPuzzle(link, chosen));
  return (
    <div class="setup" role="group" aria-label="Puzzle">
      <NumberMenu
        label="Disks"
        range={[1, MAX_DISKS]}
        value={disks}
        onChange={(it) => choose(resized(puzzle, it, pegs))}
      />
      <NumberMenu
        label="Pegs"
        range={[3, MAX_PEGS]}
        value={pegs}
        onChange={(it) => choose(resized(puzzle, disks, it))}
      />
      <label class="menu">
        <span>Rules</span>
        <select
          value={rules}
          onChange={(it) =>
            choose(new Puzzle({ ...puzzle.toJSON(), rules: it.currentTarget.value }))
          }
        >
          {Object.entries({ ...RULES, [rules]: RULES[rules] ?? "Own" }).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button onClick={() => setEdited(puzzle)}>Customise</button>
      {edited === puzzle && (
        <Dialog title="Your own puzzle" onClose={() => setEdited(undefined)}>
          <Editor puzzle={puzzle} onDone={choose} />
        </Dialog>
      )}
    </div>
  );
}
