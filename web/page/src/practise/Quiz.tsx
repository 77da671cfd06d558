import type { ComponentChildren, VNode } from "preact";

import type { Question } from "../solver.ts";

interface Props {
  questions: Question[];
  /** The letter chosen for each question, or `-`. */
  answers: string;
  onAnswer: (answers: string) => void;
}

const LETTERS = "abcd";

export function Quiz({ questions, answers, onAnswer }: Props): VNode {
  const chosen = questions.map((_, at) => answers[at] ?? "-");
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
                  onClick={() => onAnswer(chosen.with(at, LETTERS.charAt(place)).join(""))}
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
    </div>
  );
}

/** The text with its exponents raised, as in `2^n` and `2^(n − 1)`, and no sum cut by a line's end. */
function raised(text: string): ComponentChildren {
  const parts = text.replace(/ ([−+]) /g, "\u00a0$1\u00a0").split(/\^(\w+|\([^)]*\))/);
  return parts.map((part, at) =>
    at % 2 ? <sup key={at}>{part.replace(/^\(|\)$/g, "")}</sup> : part,
  );
}
