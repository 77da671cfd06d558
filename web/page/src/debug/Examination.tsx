import type { VNode } from "preact";
import { useCallback } from "preact/hooks";

import type { Language } from "#hanoi/lesson.ts";
import type { Puzzle } from "#hanoi/puzzle.ts";

import { Lines } from "../Lines.tsx";
import { Panel } from "../Panel.tsx";
import { Progress } from "../search/Progress.tsx";
import type { Job } from "../search/searcher.ts";
import { useSearch } from "../search/useSearch.ts";
import type { Findings } from "../search/worker.ts";
import { described, sentence } from "../words.ts";
import { Replay } from "./Replay.tsx";

interface Props {
  puzzle: Puzzle;
  text: string;
  /** What the text calls the pegs, with commas between. It may be empty. */
  pegNames: string;
  language: Language;
}

/** The diagnosis of a text, and its replay. */
export function Examination({ puzzle, text, pegNames, language }: Props): VNode {
  const search = useSearch(
    useCallback<Job<Findings>>(
      (jobs) => jobs.examine(puzzle.toJSON(), text, listed(pegNames), language),
      [puzzle, text, pegNames, language],
    ),
  );
  const findings = search.value;
  return (
    <>
      <Panel title="Diagnosis">
        <Progress searches={[search]} />
        <div role="status">
          {findings && (
            <p class={`message ${findings.cause === "none" ? "good" : "bad"}`}>
              {findings.cause === "none" ? "Nothing is wrong." : sentence(findings.headline)}
            </p>
          )}
        </div>
        {findings && <Reasons findings={findings} />}
      </Panel>
      {findings?.lines && <Replay puzzle={puzzle} text={text} findings={findings} />}
    </>
  );
}

function listed(names: string): string[] | null {
  return names.trim() ? names.split(",").map((it) => it.trim()) : null;
}

function Reasons({ findings }: { findings: Findings }): VNode {
  const { summary, relabelling, mistakes, cause, lines, firstWrong, isWasted, right } = findings;
  const expected = lines && firstWrong !== null && right[firstWrong - 1];
  return (
    <>
      {(isWasted || expected) && (
        <p>
          {isWasted && "It is legal, but brings the goal no nearer. "}
          {expected && `A right run moves ${described(expected)} there.`}
        </p>
      )}
      {findings.fault?.kind === "no_moves" ? (
        cause === "unknown" && (
          <p>
            Each move needs a peg to leave and a peg to go to. If yours have unusual names, list
            them.
          </p>
        )
      ) : (
        <>
          <h3>The whole text</h3>
          <p>{sentence(summary)}</p>
        </>
      )}
      {relabelling && <p>In this text, {relabelling}.</p>}
      {mistakes.length > 0 && (
        <h3>
          {mistakes.length > 1
            ? "Any of these mistakes would print just this"
            : "The likely mistake"}
        </h3>
      )}
      {mistakes.map(({ description, code }) => (
        <div key={description} class="mistake">
          <p>{description}</p>
          {code && (
            <details open={mistakes.length === 1}>
              <summary>Compare line {code.line} of a right program</summary>
              <Lines
                label="A right program"
                lines={code.listing.trimEnd().split("\n")}
                current={code.line}
              />
            </details>
          )}
        </div>
      ))}
      {cause === "unknown" && lines && (
        <p class="note">
          No one known mistake prints just these moves. Mistakes are recognised for a tower on 3
          pegs with free rules, and most easily with 2 or 3 disks.
        </p>
      )}
    </>
  );
}
