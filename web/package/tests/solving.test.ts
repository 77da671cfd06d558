import { readFileSync, readdirSync } from "node:fs";

import { expect, test } from "@playwright/test";
import { Game, Position, Puzzle, Solution, explain, generate, quiz, solve } from "tower-of-hanoi";

import { HOPELESS, replay, sentences, textbook } from "./oracle.ts";
import { thrown } from "./thrown.ts";

test("each method gives the textbook's moves, across the batches that they come in", () => {
  for (const method of [undefined, "recursive", "iterative", "binary"] as const) {
    expect([...solve(13, { method })]).toEqual(textbook(13));
  }
  expect(solve(4).toText()).toBe(sentences(textbook(4)));
  expect(solve(1).toText("pairs", { firstPeg: 0 })).toBe("0 2\n");
  expect([...solve(0)]).toEqual([]);
});

test("indexes and slices work as an array's do", () => {
  const [solution, moves] = [solve(3), textbook(3)];
  const places = [-9, -7, -2, 0, 3, 6, 7, 9];
  for (const start of places) {
    if (moves.at(start)) expect(solution.at(start)).toEqual(moves.at(start));
    else expect(thrown(() => solution.at(start)).kind).toBe("out_of_range");
    for (const end of [...places, undefined]) {
      expect([...solution.slice(start, end)]).toEqual(moves.slice(start, end));
    }
  }
});

test("a solution is lazy at any size", () => {
  const solution = solve(100_000);
  expect(solution.length === 2n ** 100_000n - 1n).toBe(true);
  expect(solution.at(solution.length / 2n)).toEqual({ disk: 100_000, source: 0, target: 2 });
  const [first] = solution;
  expect(first).toEqual({ disk: 1, source: 0, target: 1 });
  expect(thrown(() => solve(64).toText()).kind).toBe("limit");
});

test("the solutions that other languages stored still open", () => {
  const folder = new URL("../../../tests/stored/solutions/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  expect(names).not.toEqual([]);
  // Saving writes today's version, with a checksum.
  const content = (bytes: Uint8Array) => {
    const lines = Buffer.from(bytes).toString().split("\n");
    return lines.slice(1).filter((line) => !line.startsWith("checksum "));
  };
  for (const name of names) {
    const bytes = readFileSync(new URL(name, folder));
    const saved = Solution.fromBytes(bytes).toBytes();
    expect(content(saved), name).toEqual(content(bytes));
  }
});

test("every form of a position means the same", () => {
  const position = new Position("AAC");
  expect(position.stacks).toEqual([[3, 2], [], [1]]);
  expect([position.disks, position.pegs, position.pegOf(1), position.pegOf(3)]).toEqual([
    3, 3, 2, 0,
  ]);
  expect(position.toBoard()).toContain("===3===");
  for (const form of [position, position.stacks, [0, 0, 2], ["a", "A", "C"], "002"]) {
    expect(new Position(form)).toEqual(position);
  }
  expect(new Puzzle({ start: [1, 1, 3], firstPeg: 1 }).start).toEqual(position);
  expect(new Puzzle(3).parsePosition([1, 1, 3], { firstPeg: 1 })).toEqual(position);
  expect(String(new Puzzle(3, { goal: 1 }).goal)).toBe("BBB");
  expect(new Puzzle({ start: new Position("AB", { pegs: 5 }) }).pegs).toBe(5);
});

test("a puzzle answers questions about any position, and survives JSON", () => {
  const puzzle = new Puzzle(2, { rules: "AB,BC,CA" });
  const first = { disk: 1, source: 0, target: 1 };
  expect(new Puzzle(JSON.parse(JSON.stringify(puzzle)) as object)).toEqual(puzzle);
  expect([puzzle.rules, puzzle.distance(), puzzle.distance("CB")]).toEqual(["cyclic", 7n, 1n]);
  expect([puzzle.allowedMoves(), puzzle.bestMoves(), puzzle.bestMoves("C")]).toEqual([
    [first],
    [first],
    [],
  ]);
  expect(String(puzzle.apply(puzzle.start, first))).toBe("AB");
  expect(thrown(() => puzzle.apply("AA", { ...first, target: 2 })).fault).toBe("forbidden_move");
  expect(solve(3).indexOf("BBB")).toBeNull();
});

test("a game is played, refused, undone and hinted to its goal", () => {
  const game = new Puzzle(3).game();
  expect(game.undo()).toBeNull();
  expect(game.play("A", "b")).toEqual({ disk: 1, source: 0, target: 1 });
  expect(thrown(() => game.play(0, 1))).toMatchObject({
    kind: "illegal_move",
    fault: "larger_on_smaller",
  });
  expect([String(game.position), game.allowedMoves().length]).toEqual(["AAB", 3]);
  expect(game.undo()).toEqual({ disk: 1, source: 0, target: 1 });
  expect(thrown(() => game.play({ disk: 2, source: 0, target: 1 })).fault).toBe("wrong_disk");
  while (!game.isSolved) game.play(game.hint());
  expect(game.moves).toEqual(textbook(3));
  expect(thrown(() => game.play(game.hint())).kind).toBe("invalid_input");
});

const stored = (name: string) =>
  readFileSync(new URL(`../../../tests/stored/${name}`, import.meta.url), "utf8").trimEnd();

test("a game goes to JSON and back, and a changed move is refused", () => {
  const json = stored("game.json");
  const game = Game.fromJSON(JSON.parse(json) as never);
  expect([String(game.position), game.moves.length, JSON.stringify(game)]).toEqual([
    "ACD",
    2,
    json,
  ]);
  const changed = JSON.parse(json.replace('"target":3', '"target":0')) as never;
  expect(thrown(() => Game.fromJSON(changed)).fault).toBe("forbidden_move");
  expect(thrown(() => JSON.stringify(solve(3))).message).toContain("toBytes");
});

test("generated puzzles are those of the command, whose rows make puzzles", () => {
  const rows = stored("generated.jsonl")
    .split("\n")
    .map((it) => JSON.parse(it) as { shortest: number });
  const puzzles = rows.map((row) => new Puzzle({ ...row, id: 7, first_peg: 0 } as object));
  expect(puzzles.map((it) => Number(it.distance()))).toEqual(rows.map((it) => it.shortest));
  const drawn = [
    ...generate(6, { count: 4, seed: 1 }),
    ...generate({ disks: 5, count: 4, distance: 20, seed: 1 }),
  ];
  expect(JSON.stringify(drawn)).toBe(JSON.stringify(puzzles.slice(0, 8)));
  expect(generate(6, { count: 4, distance: [5, 20] }).map((it) => it.distance())).toEqual([
    5n,
    10n,
    15n,
    20n,
  ]);
  const [train, tested] = (["train", "test"] as const).map((split) =>
    generate(3, { count: 100, split }).map((it) => JSON.stringify(it)),
  );
  expect(new Set([...train!, ...tested!]).size).toBe(200);
  for (const options of [
    { disks: 1, count: 7 },
    { disks: 30, count: 1e9, timeout: 0.05 },
  ]) {
    expect(thrown(() => generate(options)).kind).toBe("limit");
  }
});

for (const limit of [{ maxMemory: "1M" }, { maxMemory: 0 }, { timeout: 0.05 }]) {
  test(`a search that reaches ${JSON.stringify(limit)} claims nothing`, () => {
    const puzzle = new Puzzle(HOPELESS);
    const solution = puzzle.solve(limit);
    expect([solution.proven, solution.lowerBound < solution.length]).toEqual([false, true]);
    expect(replay(HOPELESS.start, solution)).toBe(HOPELESS.goal);
    expect(puzzle.allowedMoves()).toContainEqual(puzzle.game().hint(limit));
    for (const call of [
      () => puzzle.distance(limit),
      () => puzzle.solve({ ...limit, exact: true }),
    ]) {
      expect(thrown(call).kind).toBe("limit");
      expect(thrown(call).message).toContain("timeout" in limit ? "timeout" : "memory");
    }
  });
}

test("lessons and worksheets come in both forms", () => {
  expect(String(explain("recurrence"))).toContain("1023");
  expect(new Puzzle(5, { rules: "linear" }).explain("recurrence").toMarkdown()).toContain(
    "3^n - 1",
  );
  expect(explain("binary", 4, { goal: "B" }).title).toContain("4 disks from peg A to peg B");
  expect(quiz(5, { seed: 2n ** 64n - 1n }).title).toContain("5 disks, seed 18446744073709551615");
  expect(
    [quiz().toText(), quiz({ key: true }).toText()].map((it) => it.includes("Answer:")),
  ).toEqual([false, true]);
});

test("where the search does not fit, the near-shortest solver reaches a published length", () => {
  // A160002 has 1,903 moves for 17 disks.
  const solution = solve(17, { pegs: 4, rules: "linear", maxMemory: "3M" });
  expect([solution.length, solution.proven]).toEqual([1903n, false]);
  expect(solve(17, { pegs: 4, rules: "linear", maxMemory: 0 }).length).toBeGreaterThan(1903n);
});
