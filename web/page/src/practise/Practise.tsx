import type { VNode } from "preact";
import { useCallback } from "preact/hooks";

import { quiz } from "#hanoi/lesson.ts";

import { LanguageMenu } from "../LanguageMenu.tsx";
import { UNANSWERED } from "../link.ts";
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

const TOPICS = {
  recursion: "Recursion",
  iterative: "Iterative",
  binary: "Binary",
  recurrence: "Recurrence",
};
const WRITTEN_RULES = ["free", "linear", "cyclic"] as const;

export function Practise(linked: Linked): VNode {
  const { visit } = linked;
  const { sheet, topic, questions: kind, seed } = linked.link;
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
            <button onClick={() => visit({ seed: seed + 1, ...UNANSWERED })}>
              Other questions
            </button>
          )}
          {sheet !== "quiz" && (
            <button class="primary" onClick={() => print()}>
              Print
            </button>
          )}
        </div>
      </div>
      {sheet !== "quiz" && (
        <div class="row">
          {sheet === "lesson" ? (
            <Switch
              label="Topic"
              names={TOPICS}
              value={topic}
              onChange={(it) => visit({ topic: it })}
            />
          ) : (
            <Switch
              label="Questions"
              names={{ choice: "Multiple choice", written: "Written" }}
              value={kind}
              onChange={(it) => visit({ questions: it })}
            />
          )}
          {(sheet === "lesson" ? topic !== "recurrence" : kind === "written") && (
            <LanguageMenu {...linked} />
          )}
        </div>
      )}
      {sheet === "lesson" ? <Lesson {...linked} /> : <Questions {...linked} />}
    </div>
  );
}

function Lesson(linked: Linked): VNode {
  const { topic, puzzle, language } = linked.link;
  const search = useSearch(
    useCallback<Job<string>>(
      (jobs) => jobs.lesson(topic, puzzle.toJSON(), language),
      [topic, puzzle, language],
    ),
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
  const { puzzle, sheet, seed, language } = linked.link;
  const { value, error } = outcome(() => questions(puzzle.disks, seed));
  if (!value) return <Unsuited reason={sentence(error)} {...linked} />;
  const isWritten = sheet !== "quiz" && linked.link.questions === "written";
  const rules = WRITTEN_RULES.find((it) => isWritten && it === puzzle.rules) ?? "free";
  const options = {
    seed,
    key: sheet === "key",
    ...(isWritten && { written: true, rules, language }),
  };
  return (
    <>
      {(puzzle.pegs > 3 || puzzle.rules !== rules) && (
        <p class="note">These questions are about 3 pegs and {rules} rules.</p>
      )}
      {sheet === "quiz" ? (
        <Quiz questions={value} {...linked} />
      ) : (
        <article class={`panel sheet ${sheet}`}>
          {sheet === "worksheet" && (
            <p class="blanks">
              <span>Name</span> <span>Date</span>
            </p>
          )}
          <Typeset markdown={quiz(puzzle.disks, options).toMarkdown()} />
        </article>
      )}
    </>
  );
}
