import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Puzzle } from "#hanoi/puzzle.ts";

import { Action } from "../Action.tsx";
import { LanguageMenu } from "../LanguageMenu.tsx";
import { withPuzzle } from "../link.ts";
import { Panel } from "../Panel.tsx";
import type { Job } from "../search/searcher.ts";
import { useSearch } from "../search/useSearch.ts";
import type { Findings } from "../solver.ts";
import type { Linked } from "../useLink.ts";
import { counted, grouped } from "../words.ts";
import { Examination } from "./Examination.tsx";
import { Names, wordingOf } from "./Names.tsx";
import { Reading } from "./Reading.tsx";
import { Replay } from "./Replay.tsx";
import { EMPTY, usePaste } from "./usePaste.ts";
import "../styles/debug.css";

/** Room for 14 disks in sentences. */
const MAX_LENGTH = 1_000_000;
/** A text box with more than this takes seconds to lay out, so it shows only the beginning. */
const MAX_EDITED_LENGTH = 40_000;

/** What a program prints for 3 disks when its second call has two pegs swapped. */
const EXAMPLE = `Solving for 3 disks:
Move disk 1 from A to C
Move disk 2 from A to B
Move disk 1 from C to A
Move disk 3 from A to C
Move disk 1 from B to C
Move disk 2 from B to A
Move disk 1 from C to B
Done.`;

export function Debug(linked: Linked): VNode {
  const { link, visit } = linked;
  const { puzzle, language } = link;
  const [paste, change] = usePaste();
  const { text } = paste;
  const isLong = text.length > MAX_EDITED_LENGTH;
  const [refused, setRefused] = useState<number>();
  const accept = (next: string, others?: typeof EMPTY) => {
    const fits = next.length <= MAX_LENGTH;
    setRefused(fits ? undefined : next.length);
    if (fits) change({ ...others, text: next });
    return fits;
  };
  const showExample = () => {
    accept(EXAMPLE, EMPTY);
    visit(withPuzzle(link, new Puzzle(3)));
  };

  // Names that are not yet complete change nothing, and must not start the search again.
  const wording = JSON.stringify(wordingOf(paste, puzzle.pegs));
  const job = useMemo((): Job<Findings> | null => {
    if (!text.trim() || refused) return null;
    return (jobs) => jobs.examine(puzzle.toJSON(), text, JSON.parse(wording) as object, language);
  }, [puzzle, text, wording, language, refused]);
  const search = useSearch(job);
  const findings = search.value;

  return (
    <div class="debug">
      <Panel title="Output">
        <label for="output" class="note">
          Paste what your program printed for {counted(puzzle.disks, "disk")}, or a language model’s
          answer. It stays on this device.
        </label>
        <textarea
          id="output"
          rows={8}
          wrap="off"
          spellcheck={false}
          placeholder={"Move disk 1 from A to C\nA -> B\n[1, 2, 1]"}
          value={text.slice(0, MAX_EDITED_LENGTH)}
          readOnly={isLong}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text") ?? "";
            if (!isLong && pasted.length <= MAX_EDITED_LENGTH) return;
            event.preventDefault();
            accept(pasted);
          }}
          onInput={({ currentTarget }) => {
            if (!accept(currentTarget.value)) currentTarget.value = text;
          }}
        />
        {isLong && (
          <p class="note">This text is long. All of it is read, but only its beginning is shown.</p>
        )}
        <div class="actions">
          <Action run={showExample}>Show an example</Action>
          <Action
            run={JSON.stringify(paste) !== JSON.stringify(EMPTY) && (() => accept("", EMPTY))}
          >
            Clear
          </Action>
          <LanguageMenu {...linked} />
        </div>
      </Panel>
      <Panel title="Diagnosis">
        {refused ? (
          <p class="notice" role="alert">
            That text is too long, and was not read: it has {grouped(refused)} characters, and the
            page takes {grouped(MAX_LENGTH)}. Try fewer disks, and see that the program ends.
          </p>
        ) : job ? (
          <Examination search={search} {...linked} />
        ) : (
          <p class="note">
            Here you will see the first move that goes wrong, and the mistake in the code that would
            cause it.
          </p>
        )}
        <Names puzzle={puzzle} paste={paste} unread={findings?.unread} onChange={change} />
      </Panel>
      {findings?.lines && findings.unread && <Reading text={text} findings={findings} made={0} />}
      {findings?.lines && !findings.unread && !findings.solves && (
        <Replay puzzle={puzzle} text={text} findings={findings} />
      )}
    </div>
  );
}
