import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

import { expect, test } from "@playwright/test";
import { Position, Puzzle, Solution, explain, quiz, solve } from "tower-of-hanoi";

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
  for (let move; (move = game.hint());) game.play(move.source, move.target);
  expect([game.isSolved, game.moves]).toEqual([true, textbook(3)]);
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
  // A160002 has 572 moves for 12 disks.
  const solution = solve(12, { pegs: 4, rules: "linear", maxMemory: "1M" });
  expect([solution.length, solution.proven]).toEqual([572n, false]);
  expect(solve(12, { pegs: 4, rules: "linear", maxMemory: 0 }).length).toBeGreaterThan(572n);
});

test("a full memory is a limit, and what is no longer used is freed", () => {
  const program = `
    import { Puzzle } from "tower-of-hanoi";
    const puzzle = new Puzzle(200_000);
    const fill = () => {
      let made = 0;
      try {
        for (; ; made++) puzzle.game();
      } catch (error) {
        return [error.kind, made > 10];
      }
    };
    const first = fill();
    // One turn finds what is unused, and a later one frees it.
    for (let turn = 0; turn < 5; turn++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve));
    }
    console.log(JSON.stringify([first, fill()]));`;
  // A page is 64 KiB, so the memory ends at 128 MiB. Up to half of that is kept spare.
  const flags = ["--wasm-max-mem-pages=2048", "--expose-gc", "--input-type=module"];
  const printed = execFileSync(process.execPath, [...flags, "-e", program]).toString();
  expect(JSON.parse(printed)).toEqual(Array(2).fill(["limit", true]));
});
