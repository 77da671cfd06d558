import type { VNode } from "preact";
import { useCallback } from "preact/hooks";

import { quiz } from "#hanoi/lesson.ts";

import { outcome } from "../outcome.ts";
import { Progress } from "../search/Progress.tsx";
import type { Job } from "../search/searcher.ts";
import { useSearch } from "../search/useSearch.ts";
import { Unsuited } from "../setup/Unsuited.tsx";
import { questions } from "../solver.ts";
import { Switch } from "../Switch.tsx";
import type { Linked } from "../useLink.ts";
import { sentence } from "../words.ts";
import { Quiz } from "./Quiz.tsx";
import { Typeset } from "./Typeset.tsx";
import "../styles/practise.css";

export function Practise(linked: Linked): VNode {
  const { visit } = linked;
  const { sheet, seed } = linked.link;
  return (
    <div class="practise">
      <div class="row">
        <Switch
          label="Material"
          names={{ quiz: "Quiz", lesson: "Lesson", worksheet: "Worksheet", key: "Key" }}
          value={sheet}
          onChange={(chosen) => visit({ sheet: chosen })}
        />
        <div class="actions">
          {sheet !== "lesson" && (
            <button onClick={() => visit({ seed: seed + 1, answers: "" })}>Other questions</button>
          )}
          {sheet !== "quiz" && (
            <button class="primary" onClick={() => print()}>
              Print
            </button>
          )}
        </div>
      </div>
      {sheet === "lesson" ? <Recurrence {...linked} /> : <Questions {...linked} />}
    </div>
  );
}

function Recurrence(linked: Linked): VNode {
  const { puzzle } = linked.link;
  const search = useSearch(
    useCallback<Job<string>>((jobs) => jobs.recurrence(puzzle.toJSON()), [puzzle]),
  );
  if (search.error) return <Unsuited reason={sentence(search.error)} {...linked} />;
  if (!search.value) return <Progress searches={[search]} />;
  return (
    <article class="panel sheet">
      <Typeset markdown={search.value} />
    </article>
  );
}

/** The same questions to answer here, to hand out, or with their answers. */
function Questions(linked: Linked): VNode {
  const { update } = linked;
  const { puzzle, sheet, seed, answers } = linked.link;
  const { value, error } = outcome(() => questions(puzzle.disks, seed));
  if (!value) return <Unsuited reason={sentence(error)} {...linked} />;
  if (sheet === "quiz") {
    return (
      <>
        {(puzzle.pegs > 3 || puzzle.rules !== "free") && (
          <p class="note">The questions are always about 3 pegs and free rules.</p>
        )}
        <Quiz questions={value} answers={answers} onAnswer={(it) => update({ answers: it })} />
      </>
    );
  }
  return (
    <article class={`panel sheet ${sheet}`}>
      {sheet === "worksheet" && (
        <p class="blanks">
          <span>Name</span> <span>Date</span>
        </p>
      )}
      <Typeset markdown={quiz(puzzle.disks, { seed, key: sheet === "key" }).toMarkdown()} />
    </article>
  );
}
