import type { VNode } from "preact";

import type { Puzzle } from "#hanoi/puzzle.ts";

import type { Findings, Wording } from "../solver.ts";
import { letter } from "../words.ts";
import type { Paste } from "./usePaste.ts";

interface Props {
  puzzle: Puzzle;
  paste: Paste;
  unread: Findings["unread"] | undefined;
  onChange: (change: Partial<Paste>) => void;
}

const MAX_FIELD_LENGTH = 500;

/** What the fields ask of the reader. The pegs' names count once each peg has one. */
export function wordingOf({ pegNames, diskNames, pattern }: Paste, pegs: number): Wording {
  const names = padded(pegNames, pegs);
  return {
    pegNames: names.includes("") ? undefined : names,
    diskNames: diskNames.trim() ? diskNames.split(",") : undefined,
    pattern: pattern.trim() || undefined,
  };
}

function padded(names: string[], pegs: number): string[] {
  return Array.from({ length: pegs }, (_, peg) => (names[peg]?.trim() && names[peg]) || "");
}

/** Says what a text calls the pegs and the disks, and how it writes a move. */
export function Names({ puzzle, paste, unread, onChange }: Props): VNode {
  const names = padded(paste.pegNames, puzzle.pegs);
  const setName = (peg: number, name: string) => onChange({ pegNames: names.with(peg, name) });
  const next = names.indexOf("");
  const found = next < 0 ? [] : (unread?.names.filter((it) => !names.includes(it)) ?? []);
  const isUsed = names.some(Boolean) || Boolean(paste.diskNames || paste.pattern);
  const pattern = paste.pattern ? undefined : unread?.pattern;
  return (
    <details class="names" open={isUsed || Boolean(unread) || undefined}>
      <summary>Unusual names or wording</summary>
      {found.length > 0 && (
        <div class="found" role="group" aria-labelledby="found">
          <p id="found" role="status">
            Tap the name of <strong>{roleOf(next, puzzle)}</strong>:
          </p>
          {found.map((name) => (
            <button key={name} onClick={() => setName(next, name)}>
              {name}
            </button>
          ))}
        </div>
      )}
      <div class="fields">
        {names.map((name, peg) => (
          <Field
            key={peg}
            label={roleOf(peg, puzzle)}
            value={name}
            onChange={(it) => setName(peg, it)}
          />
        ))}
      </div>
      <Field
        label="The disks, smallest first"
        example="red, green, blue"
        value={paste.diskNames}
        onChange={(diskNames) => onChange({ diskNames })}
      />
      <Field
        label="The pattern of a move"
        example="Ring {disk}: {source} > {target}"
        value={paste.pattern}
        onChange={(it) => onChange({ pattern: it })}
      />
      {pattern && (
        <button onClick={() => onChange({ pattern })}>
          Try the pattern <code>{pattern}</code>
        </button>
      )}
    </details>
  );
}

/** `the start (A)`, where the puzzle takes a tower to another peg, or else `peg A`. */
function roleOf(peg: number, { start, goal, disks }: Puzzle): string {
  const [source, target] = [start, goal].map((it) =>
    it.stacks.findIndex((on) => on.length === disks),
  );
  if (source === -1 || target === -1 || source === target) return `peg ${letter(peg)}`;
  return `the ${peg === source ? "start" : peg === target ? "goal" : "spare"} (${letter(peg)})`;
}

interface FieldProps {
  label: string;
  example?: string;
  value: string;
  onChange: (value: string) => void;
}

function Field({ label, example, value, onChange }: FieldProps): VNode {
  return (
    <label class="note">
      {label}
      <input
        placeholder={example}
        maxLength={MAX_FIELD_LENGTH}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={(it) => onChange(it.currentTarget.value)}
      />
    </label>
  );
}
