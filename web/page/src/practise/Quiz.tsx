import type { ComponentChildren, VNode } from "preact";

import type { Question } from "../solver.ts";
import type { Linked } from "../useLink.ts";
import { counted } from "../words.ts";

const LETTERS = "abcd";

export function Quiz({ questions, link, update }: { questions: Question[] } & Linked): VNode {
  const padded = (letters: string) => questions.map((_, at) => letters[at] ?? "-");
  const [chosen, first] = [padded(link.answers), padded(link.first)];
  const choose = (at: number, letter: string) =>
    update({
      answers: chosen.with(at, letter).join(""),
      first: (first[at] === "-" ? first.with(at, letter) : first).join(""),
    });
  const tries = questions.flatMap((it, at) => it.choices[LETTERS.indexOf(first[at] ?? "-")] ?? []);
  const [right, left] = [tries.filter((it) => it.isRight).length, questions.length - tries.length];
  return (
    <div class="quiz">
      {questions.map(({ text, choices }, at) => {
        const answer = choices.find((_, place) => LETTERS[place] === chosen[at]);
        return (
          <section key={at} class="panel">
            <h2>
              Question {at + 1} of {questions.length}
            </h2>
            <p id={`question-${at}`}>{raised(text)}</p>
            <div class="choices" role="group" aria-labelledby={`question-${at}`}>
              {choices.map((choice, place) => (
                <button
                  key={place}
                  data-letter={LETTERS[place]}
                  class={choice !== answer ? undefined : choice.isRight ? "good" : "bad"}
                  aria-pressed={choice === answer}
                  onClick={() => choose(at, LETTERS.charAt(place))}
                >
                  <span>{raised(choice.text)}</span>
                </button>
              ))}
            </div>
            <div role="status">
              {answer && (
                <p class={`reason ${answer.isRight ? "good" : "bad"}`}>
                  <strong>{answer.isRight ? "Right." : "Not quite."}</strong>{" "}
                  {raised(answer.reason)}
                </p>
              )}
            </div>
          </section>
        );
      })}
      <p
        class={right === questions.length ? "message result good" : "message result"}
        role="status"
      >
        {tries.length > 0 && `You got ${right} of ${tries.length} right at the first try. `}
        {left > 0 && `${counted(left, "question")} to go.`}
      </p>
    </div>
  );
}

/** The text with its exponents raised, as in `2^n` and `2^(n − 1)`, and no sum cut by a line's end. */
function raised(text: string): ComponentChildren {
  const parts = text.replace(/ ([−+]) /g, "\u00a0$1\u00a0").split(/\^(\w+|\([^)]*\))/);
  return parts.map((part, at) =>
    at % 2 ? (
      // A screen reader says nothing of a raised text, so it is told where that begins and ends.
      <sup key={at}>
        <span class="unseen"> to the power </span>
        {part.replace(/^\(|\)$/g, "")}
        <span class="unseen">, end of power,</span>
      </sup>
    ) : (
      part
    ),
  );
}
