import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { Lines } from "../Lines.tsx";
import { Panel } from "../Panel.tsx";
import type { Findings } from "../solver.ts";
import { counted, grouped } from "../words.ts";

interface Props {
  text: string;
  findings: Findings;
  /** The moves replayed so far. */
  made: number;
}

/** Only so much of a long text is shown, around the current line. */
const MOST = { lines: 200, characters: 400 };

/** The text, with the lines that were read as moves. */
export function Reading({
  text,
  findings: { lineOfMove, lines, lists, firstWrong, illegal, unread },
  made,
}: Props): VNode {
  const all = useMemo(() => text.trimEnd().split("\n"), [text]);
  const read = useMemo(() => new Set(lineOfMove), [lineOfMove]);
  const [first, last] = lines ?? [1, 1];
  const faulty = [firstWrong && lineOfMove[firstWrong - 1], illegal?.line, unread?.line];
  const current = made === 0 ? unread?.line : (lineOfMove[made - 1] ?? illegal?.line);
  const top = Math.max(
    0,
    Math.min((current ?? (made ? last : first)) - MOST.lines / 2, all.length - MOST.lines),
  );
  const shown = all
    .slice(top, top + MOST.lines)
    .map((line) => (line.length > MOST.characters ? `${line.slice(0, MOST.characters)}…` : line));

  const where =
    first === last ? `line ${grouped(first)}` : `lines ${grouped(first)} to ${grouped(last)}`;
  const others =
    lists > 1
      ? ` The text has ${grouped(lists)} lists of moves, and this one was taken as its answer.`
      : "";
  return (
    <Panel
      title="Lines read"
      note={`Read ${counted(lineOfMove.length, "move")} from ${where}.${others}`}
    >
      <Lines
        label="Lines read"
        lines={shown}
        first={top + 1}
        current={current}
        mark={(line) => (faulty.includes(line) ? "fault" : read.has(line) ? "read" : undefined)}
      />
    </Panel>
  );
}
