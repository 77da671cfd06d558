// The vectors that every language runs.

import { expect, test } from "@playwright/test";
import { type CheckOptions, Puzzle, type PuzzleOptions, solve } from "tower-of-hanoi";

import { LETTERS, jsonLines, replay, table } from "./oracle.ts";
import { thrown } from "./thrown.ts";

const LONGEST_REPLAYED = 2000;
type Column = "pegs" | "rules" | "start" | "goal" | "distance" | "disks" | "index" | "position";

for (const name of ["distances.tsv", "model_distances.tsv", "four_pegs.tsv"]) {
  test(name, () => {
    for (const { pegs = "4", rules, start, goal, distance } of table<Column>(name)) {
      const puzzle = new Puzzle({ pegs: Number(pegs), rules, start, goal });
      if (distance === "unreachable") {
        expect(thrown(() => puzzle.distance()).kind).toBe("unreachable");
        continue;
      }
      const solution = puzzle.solve({ exact: true });
      const beginning = solution.slice(0, LONGEST_REPLAYED);
      expect([puzzle.distance(), solution.length]).toEqual([BigInt(distance), BigInt(distance)]);
      expect([solution.proven, String(solution.positionAfter(solution.length))]).toEqual([
        true,
        goal,
      ]);
      expect(replay(start, beginning)).toBe(String(solution.positionAfter(beginning.length)));
    }
  });
}

test("sequences.tsv", () => {
  for (const row of table<Column | "first_disks" | "lengths">("sequences.tsv")) {
    const { rules, start, goal } = row;
    const pegs = Number(row.pegs);
    const needsSearch = pegs > 3 && rules !== "free";
    const lengths = row.lengths.split(",").slice(0, needsSearch ? 10 : undefined);
    const puzzles = lengths.map(
      (_, at) => new Puzzle(Number(row.first_disks) + at, { pegs, rules, start, goal }),
    );
    expect(puzzles.map((it) => String(it.distance()))).toEqual(lengths);
  }
});

test("model_bounds.tsv", () => {
  for (const row of table<Column | "lower_bound" | "tower_length">("model_bounds.tsv")) {
    const { rules, start, goal } = row;
    const options = { pegs: Number(row.pegs), rules, start, goal, maxMemory: 0 };
    const solution = solve(Number(row.disks), options);
    expect(String(solution.lowerBound)).toBe(row.lower_bound);
    expect(["-", String(solution.length)]).toContain(row.tower_length);
  }
});

for (const name of ["model_moves.tsv", "model_paths.tsv"]) {
  test(name, () => {
    for (const row of table<Column | "disk" | "source" | "target">(name)) {
      const { pegs = "3", rules, start, goal, position } = row;
      const solution = solve(position.length, { pegs: Number(pegs), rules, start, goal });
      const index = BigInt(row.index);
      const { disk, source, target } = solution.at(index);
      expect([String(disk), LETTERS[source], LETTERS[target]]).toEqual([
        row.disk,
        row.source,
        row.target,
      ]);
      expect([String(solution.positionAfter(index)), solution.indexOf(position)]).toEqual([
        position,
        index,
      ]);
    }
  });
}

interface Case {
  case: string;
  answer: string;
  puzzle?: object;
  options?: object;
  expect: { solved?: false; verdict_in?: string[]; notes?: string[] };
}

function camelCased(fields: object): object {
  const name = (key: string) => key.replace(/_(.)/g, (_, first: string) => first.toUpperCase());
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [name(key), value]));
}

for (const name of ["answers.jsonl", "reading.jsonl"]) {
  test(name, () => {
    for (const {
      case: title,
      answer,
      puzzle,
      options,
      expect: expected,
      ...flat
    } of jsonLines<Case>(name)) {
      const { firstPeg, ...parts } = camelCased(puzzle ?? flat) as PuzzleOptions;
      const reading: CheckOptions = { firstPeg, ...camelCased(options ?? {}) };
      const report = new Puzzle({ firstPeg, ...parts }).check(answer, reading);
      const { solved, verdict_in: verdicts, notes = [], ...fields } = expected;
      // The fields themselves, and not the JSON that they came from.
      const plain: unknown = JSON.parse(
        JSON.stringify({ ...report }, (_, value: unknown) =>
          typeof value === "bigint" ? Number(value) : value,
        ),
      );
      expect(plain, title).toMatchObject({ ...camelCased(fields) });
      expect(report.toJSON(), title).toMatchObject(fields);
      expect(report.notes, title).toEqual(expect.arrayContaining(notes));
      if (verdicts) expect(verdicts, title).toContain(report.verdict);
      if (solved === false) expect(report.verdict, title).not.toBe("solved");
    }
  });
}
