import { expect, test } from "@playwright/test";
import { Puzzle, solve } from "tower-of-hanoi";

import { sentences, textbook } from "./oracle.ts";

const puzzle = new Puzzle(3);
const right = textbook(3);

test("an answer may be text, moves, a solution, lines or chat messages", () => {
  const answers = [
    sentences(right),
    right,
    right.map((it) => [it.disk, it.source, it.target]),
    right.map((it) => [it.source, it.target]),
    solve(3),
    sentences(right).split("\n"),
    [{ role: "assistant", content: sentences(right), score: -0.5, name: undefined }],
  ];
  for (const answer of answers) {
    expect(puzzle.check(answer)).toMatchObject({ verdict: "solved", moves: 7n, optimal: true });
  }
  expect(puzzle.check(solve(3), { firstPeg: 1 }).verdict).toBe("solved");
});

test("the pegs of a move count from 0, even where another numbering would be legal", () => {
  const report = puzzle.check([{ disk: 1, source: 1, target: 2 }]);
  expect(report.error).toMatchObject({ kind: "empty_peg", move: 1n, line: null });
});

test("a report keeps large counts exact, in its fields and as JSON", () => {
  const report = new Puzzle(64).check("A -> B", { distances: true });
  const length = 2n ** 64n - 1n;
  expect(report).toMatchObject({
    shortest: length,
    remaining: length - 1n,
    distances: [length - 1n],
  });
  expect(JSON.parse(JSON.stringify(report))).toMatchObject({
    legal_moves: 1,
    shortest: String(length),
  });
  expect(String(report)).toContain("incomplete after 1 move");
});

test("the span of an attempt cuts it out of the string", () => {
  const text = "\uFEFF<think>🗼 für größere:\nA -> B\n</think>\n𝒳 终于:\nA -> C\nA -> B\n";
  const attempts = puzzle.attempts(text);
  expect(attempts.map((it) => text.slice(...it.span))).toEqual(["A -> B", "A -> C\nA -> B"]);
  expect(attempts.map((it) => it.inThinking)).toEqual([true, false]);
  expect(attempts[1]).toMatchObject({ moves: right.slice(0, 2), report: { remaining: 5n } });
});

test("a diagnosis names the mistake and the first wrong move", () => {
  const diagnosis = puzzle.diagnose(sentences(textbook(3, 0, 2, 1)));
  expect(diagnosis).toMatchObject({ cause: "wrong_peg", move: 1n, expected: right[0] });
  expect(String(diagnosis)).toContain("move 1 is the first that goes wrong");
  expect(JSON.parse(JSON.stringify(diagnosis))).toMatchObject({ move: 1, expected: [1, 0, 2] });
  expect(puzzle.diagnose(sentences(right))).toMatchObject({
    cause: "none",
    move: null,
    expected: null,
  });
});

test("a pattern states how a move is written", () => {
  const [answer, options] = ["1B 2C (not A -> B) 1C", { pattern: "{disk}{target}" }];
  expect(new Puzzle(2).check(answer, options)).toMatchObject({ verdict: "solved", moves: 3n });
  expect(new Puzzle(2).diagnose(answer, options).cause).toBe("none");
  expect(() => puzzle.check(answer, { pattern: "{disk}" })).toThrow("{target}");
});
