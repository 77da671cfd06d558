import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Puzzle } from "#hanoi/puzzle.ts";

import { Action } from "../Action.tsx";
import { LanguageMenu } from "../LanguageMenu.tsx";
import { BEGINNING } from "../link.ts";
import { outcome } from "../outcome.ts";
import { Panel } from "../Panel.tsx";
import type { Linked } from "../useLink.ts";
import { counted, grouped } from "../words.ts";
import { Examination } from "./Examination.tsx";
import "../styles/debug.css";

/** Room for 14 disks in sentences. */
const MAX_LENGTH = 1_000_000;
/** A text box with more than this takes seconds to lay out, so it shows only the beginning. */
const MAX_EDITED_LENGTH = 40_000;
const MAX_NAMES_LENGTH = 500;
const STORED = "hanoi-debug-text";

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
  // The text is too long and too private for the link. A browser may refuse to store it.
  const [text, setText] = useState(() => outcome(() => sessionStorage.getItem(STORED)).value ?? "");
  const [refused, setRefused] = useState<number>();
  const [pegNames, setPegNames] = useState("");
  const accept = (next: string) => {
    const fits = next.length <= MAX_LENGTH;
    setRefused(fits ? undefined : next.length);
    if (!fits) return false;
    setText(next);
    outcome(() => sessionStorage.setItem(STORED, next));
    return true;
  };

  const isLong = text.length > MAX_EDITED_LENGTH;

  const showExample = () => {
    accept(EXAMPLE);
    setPegNames("");
    const classic = new Puzzle(3);
    if (JSON.stringify(puzzle) !== JSON.stringify(classic)) {
      visit({ ...BEGINNING, puzzle: classic });
    }
  };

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
        {refused !== undefined && (
          <p class="notice" role="alert">
            That text is too long: it has {grouped(refused)} characters, and the page takes{" "}
            {grouped(MAX_LENGTH)}. Try fewer disks, and see that the program ends.
          </p>
        )}
        <label class="names note">
          Peg names, if unusual
          <input
            placeholder="red, green, blue"
            maxLength={MAX_NAMES_LENGTH}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            value={pegNames}
            onChange={(it) => setPegNames(it.currentTarget.value)}
          />
        </label>
        <div class="actions">
          <Action run={showExample}>Show an example</Action>
          <Action run={text !== "" && (() => accept(""))}>Clear</Action>
          <LanguageMenu {...linked} />
        </div>
      </Panel>
      {text.trim() ? (
        <Examination puzzle={puzzle} text={text} pegNames={pegNames} language={language} />
      ) : (
        <Panel
          title="Diagnosis"
          note="Here you will see the first move that goes wrong, and the mistake in the code that would cause it."
        />
      )}
    </div>
  );
}
