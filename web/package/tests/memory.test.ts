import { execFileSync } from "node:child_process";

import { expect, test } from "@playwright/test";
import { Puzzle, solve } from "tower-of-hanoi";

import { replay, textbook } from "./oracle.ts";

// Each would take several times the memory that it is given, if nothing were freed.
const LOOPS = {
  solutions: 'for (let i = 0; i < 100; i++) await solve(2000, { rules: "cyclic" }).slice(1).length',
  hints: 'for (let i = 0; i < 100; i++) new Puzzle(2000, { rules: "cyclic" }).game().hint()',
  "kept games": `const games = Array.from({ length: 100 }, () => new Puzzle(2000, { rules: "cyclic" }).game());
    for (const game of games) game.hint()`,
  "small games": "const puzzle = new Puzzle(40); for (let i = 0; i < 600_000; i++) puzzle.game()",
};

for (const [name, loop] of Object.entries(LOOPS)) {
  test(`a loop over ${name} that never pauses stays within 96 MiB`, () => {
    const program = `import { Puzzle, solve } from "tower-of-hanoi"; ${loop}; console.log("done")`;
    // A page is 64 KiB.
    const flags = ["--wasm-max-mem-pages=1536", "--input-type=module"];
    expect(String(execFileSync(process.execPath, [...flags, "-e", program]))).toBe("done\n");
  });
}

test("what is kept through such a loop is as it was", () => {
  const [start, goal] = ["ABCDEDCBA", "EEABCADBC"];
  const puzzle = new Puzzle({ pegs: 5, start, goal });
  const [slice, found, game] = [solve(9).slice(5, 50), puzzle.solve(), puzzle.game()];
  const rough = [...puzzle.solve({ maxMemory: 0 })];
  for (let turn = 0; !game.isSolved; turn++) {
    game.play(game.hint({ maxMemory: 0 }));
    for (let large = 0; turn < 5 && large < 10; large++) solve(2000, { rules: "cyclic" });
  }
  expect(game.moves).toEqual(rough);
  expect([...slice]).toEqual(textbook(9).slice(5, 50));
  expect([replay(start, found), found.slice(1).proven, found.slice(1).solver]).toEqual([
    goal,
    true,
    "search",
  ]);
});
