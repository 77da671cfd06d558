import { expect, test } from "@playwright/test";
import { Game, Position, Puzzle, Solution, explain, generate, quiz, solve } from "tower-of-hanoi";

import { thrown } from "./thrown.ts";

const puzzle = new Puzzle(3);
const solution = puzzle.solve();
const circular: unknown[] = [];
circular.push(circular);

/** Nothing takes any of these. */
const BAD = [
  NaN,
  1.5,
  Infinity,
  2 ** 53,
  Symbol("bad"),
  () => 3,
  new Map(),
  new Date(0),
  "A\uD83D",
];

/** Each call, and what else it must refuse. */
const CALLS: [(bad: never) => unknown, ...unknown[]][] = [
  [(it) => solve(it), -1, "3", true, null, [3], {}, { disks: 3, disk: 3 }],
  [(it) => solve(3, it), 4, [], { disks: 3 }, { max_memory: 1 }, { threads: 2 }],
  [(it) => solve(3, { pegs: it }), -3, 2, "4"],
  [(it) => solve(3, { rules: it }), 1, "AD", "sideways"],
  [
    (it) => solve(3, { start: it }),
    -1,
    3,
    256,
    true,
    [0, NaN, 0],
    [[3, 2, 1.5], [], []],
    Array(3),
    {},
  ],
  [(it) => solve(3, { firstPeg: it }), 2, "1", true],
  [(it) => solve(3, { method: it }), "magic", 0],
  [(it) => solve(3, { exact: it }), 1, "false"],
  [(it) => solve(3, { maxMemory: it }), -1, "lots"],
  [(it) => new Position(it), undefined, "A?"],
  [(it) => puzzle.start.pegOf(it), 0, 4, 2 ** 32 + 1, "1"],
  [(it) => puzzle.distance(it), "AAAA", new Position("AAA", { pegs: 4 }), { position: "AAA" }],
  [(it) => puzzle.apply("AAA", it), undefined, [1, 0, 2], { source: 0, target: 2 }],
  [(it) => puzzle.game().play(it, 2), -1, 256, "AB", "", "0", null, undefined],
  [(it) => puzzle.check(it), undefined, 3, {}, circular, new Uint8Array(3)],
  [(it) => puzzle.check([[1, it, 2]]), -1, null, undefined, true],
  [(it) => puzzle.check("A->C", { pegNames: it }), "abc", ["a", {}, "c"], ["a", "a", "c"]],
  [(it) => puzzle.check("A->C", { strict: it }), true, "morse"],
  [(it) => puzzle.attempts(it), undefined, ["A->C"]],
  [(it) => puzzle.diagnose(it), undefined, 3],
  [(it) => solution.at(it), undefined, null, "1"],
  [(it) => solution.slice(0, it), null, "1"],
  [(it) => solution.positionAfter(it), -1, -1n, undefined],
  [(it) => solution.indexOf(it), undefined, "AA"],
  [(it) => solution.toText(it), "morse", null],
  [(it) => Solution.fromBytes(it), [1], new Uint8Array(9)],
  [(it) => Reflect.construct(Solution, [it]) as unknown, puzzle],
  [(it) => puzzle.game().play(it), null, undefined, "AC", [0, 2], { source: 0, target: 2 }],
  [(it) => new Game(it), 3, puzzle.toJSON()],
  [(it) => Game.fromJSON(it), null, "{}", { puzzle: puzzle.toJSON() }, { moves: [] }],
  [(it) => generate(3, { count: it }), undefined, -1, "2"],
  [(it) => generate(3, { count: 1, distance: it }), -1, "2"],
  [(it) => new Puzzle({ ...puzzle.toJSON(), start: it }), "AAAA"],
  [(it) => explain(it), undefined, "history"],
  [(it) => quiz(4, { seed: it }), -1, 2n ** 64n, "1"],
];

test("a bad value is refused as invalid input, and the solver works on", () => {
  for (const [call, ...more] of CALLS) {
    for (const [at, bad] of [...BAD, ...more].entries()) {
      const { kind, message } = thrown(() => call(bad as never));
      expect(kind, `${String(call)} with value ${at}: ${message}`).toBe("invalid_input");
    }
  }
  expect(solve(3).length).toBe(7n);
});

test("a move with a bad value under a key is never played", () => {
  const values = [NaN, 1.5, -1, 2 ** 53, Symbol("bad"), new Map(), new Date(0), null, undefined];
  for (const target of values) {
    const report = puzzle.check([{ disk: 1, source: 0, target }]);
    expect(report).toMatchObject({ legalMoves: 0n, error: expect.anything() });
  }
});

test("a message names the cause", () => {
  const messages: [() => unknown, string][] = [
    [() => solve(2.5), "disks must be a whole number, not 2.5"],
    [() => solve(3, { peg: 4 } as object), 'unknown option "peg": use disks, pegs,'],
    [() => solve(64).at(2 ** 63), "the index must be a bigint"],
    [() => solve(3, { timeout: NaN }), "timeout must be 0 or more seconds, not NaN"],
    [() => solve({ start: [0, -1] }), "start[1] must be a peg's letter, or its number from 0"],
    [() => puzzle.check("A->C \uD83D"), "lone surrogate, which is half a character, at index 5"],
  ];
  for (const [call, message] of messages) expect(thrown(call).message).toContain(message);
});

test("a number too large for WebAssembly does not wrap round", () => {
  for (const call of [
    () => solve(2 ** 32 + 3),
    () => solve(3, { pegs: 256 + 3 }),
    () => quiz(2 ** 32 + 4),
  ]) {
    expect(thrown(call).kind).toBe("limit");
  }
  const move = { disk: 2 ** 32 + 1, source: 0, target: 2 };
  expect(thrown(() => puzzle.apply("AAA", move)).fault).toBe("wrong_disk");
  expect(thrown(() => solution.at(2n ** 64n)).kind).toBe("out_of_range");
});
