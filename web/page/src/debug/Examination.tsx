import type { VNode } from "preact";

import { Puzzle } from "#hanoi/puzzle.ts";

import { Lines } from "../Lines.tsx";
import { withPuzzle } from "../link.ts";
import { Progress } from "../search/Progress.tsx";
import type { Search } from "../search/useSearch.ts";
import type { Findings } from "../solver.ts";
import type { Linked } from "../useLink.ts";
import { described, grouped, sentence } from "../words.ts";

/** What a text is found to be. One that may come from a right program is not called wrong. */
export function Examination({ search, link, visit }: { search: Search<Findings> } & Linked): VNode {
  const findings = search.value;
  const { solves, unread } = findings ?? {};
  const setPuzzle = (start: string, goal: string) => {
    const { pegs, rules } = link.puzzle;
    visit(withPuzzle(link, new Puzzle({ pegs, rules, start, goal })));
  };
  return (
    <>
      <Progress searches={[search]} />
      <div role="status">{findings && <Headline findings={findings} />}</div>
      {unread ? (
        <p>
          {sentence(`${unread.line ? `line ${grouped(unread.line)}: ` : ""}${unread.reason}`)} Say
          below what the text calls the pegs and the disks, or how it writes a move.
        </p>
      ) : solves ? (
        <>
          <button class="primary" onClick={() => setPuzzle(solves.start, solves.goal)}>
            Set the puzzle to {solves.name}
          </button>
          <details>
            <summary>It was meant to solve the puzzle that is set now</summary>
            {findings && <Reasons findings={findings} />}
          </details>
        </>
      ) : (
        findings && <Reasons findings={findings} />
      )}
    </>
  );
}

function Headline({
  findings: { cause, headline, unread, solves },
}: {
  findings: Findings;
}): VNode {
  if (unread)
    return <p class="message">The moves cannot be read yet. The program may well be right.</p>;
  if (solves) return <p class="message">This solves {solves.name}, in the fewest moves.</p>;
  if (cause === "none") return <p class="message good">Nothing is wrong.</p>;
  return <p class="message bad">{sentence(headline)}</p>;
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
      {summary && (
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
