import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { PuzzleOptions } from "#hanoi/parts.ts";
import { Puzzle } from "#hanoi/puzzle.ts";

import { Dialog } from "../Dialog.tsx";
import { BEGINNING, MAX_DISKS, MAX_PEGS } from "../link.ts";
import type { Linked } from "../useLink.ts";
import { Editor } from "./Editor.tsx";
import "../styles/setup.css";

const RULES: Record<string, string> = { free: "Free", cyclic: "Cyclic", linear: "Linear" };

function range(first: number, last: number): VNode[] {
  return Array.from({ length: last - first + 1 }, (_, at) => (
    <option key={at}>{first + at}</option>
  ));
}

/** Chooses the puzzle that every screen works on. */
export function Setup({ link: { puzzle }, visit }: Linked): VNode {
  const [isEditing, setIsEditing] = useState(false);
  const { disks, pegs, rules } = puzzle;
  const choose = (options: PuzzleOptions) => visit({ ...BEGINNING, puzzle: new Puzzle(options) });
  return (
    <div class="setup" role="group" aria-label="Puzzle">
      <label>
        Disks
        <select
          value={disks}
          onChange={(it) => choose({ disks: Number(it.currentTarget.value), pegs, rules })}
        >
          {range(1, MAX_DISKS)}
        </select>
      </label>
      <label>
        Pegs
        <select
          value={pegs}
          onChange={(it) =>
            choose({
              disks,
              pegs: Number(it.currentTarget.value),
              rules: rules in RULES ? rules : "free",
            })
          }
        >
          {range(3, MAX_PEGS)}
        </select>
      </label>
      <label>
        Rules
        <select
          value={rules}
          onChange={(it) => choose({ ...puzzle.toJSON(), rules: it.currentTarget.value })}
        >
          {Object.entries({ ...RULES, [rules]: RULES[rules] ?? "Own" }).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button onClick={() => setIsEditing(true)}>Customise</button>
      {isEditing && (
        <Dialog title="Your own puzzle" onClose={() => setIsEditing(false)}>
          <Editor puzzle={puzzle} onDone={(it) => choose(it.toJSON())} />
        </Dialog>
      )}
    </div>
  );
}
