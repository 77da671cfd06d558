// The puzzle written again as plainly as can be, to judge the package and the page by.

import { readFileSync } from "node:fs";

export interface Move {
  disk: number;
  source: number;
  target: number;
}

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function textbook(disk: number, source = 0, helper = 1, target = 2): Move[] {
  if (disk === 0) return [];
  return [
    ...textbook(disk - 1, source, target, helper),
    { disk, source, target },
    ...textbook(disk - 1, helper, source, target),
  ];
}

export function sentences(moves: Move[]): string {
  const line = ({ disk, source, target }: Move) =>
    `Move disk ${disk} from peg ${LETTERS[source]} to peg ${LETTERS[target]}\n`;
  return moves.map(line).join("");
}

/** The word after the moves. It throws at a move that the sizes of the disks forbid. */
export function replay(start: string, moves: Iterable<Move>): string {
  const pegs = [...start].reverse();
  for (const { disk, source, target } of moves) {
    const [from, to] = [LETTERS.charAt(source), LETTERS.charAt(target)];
    if (pegs.indexOf(from) !== disk - 1 || pegs.slice(0, disk).includes(to)) {
      throw new Error(`disk ${disk} cannot go from ${from} to ${to}`);
    }
    pegs[disk - 1] = to;
  }
  return pegs.reverse().join("");
}

function lines(name: string): string[] {
  return readFileSync(new URL(`../../../tests/vectors/${name}`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
}

export function table<Column extends string>(name: string): Record<Column, string>[] {
  const [header = [], ...rows] = lines(name).map((line) => line.split("\t"));
  const record = (row: string[]) => Object.fromEntries(header.map((key, at) => [key, row[at]]));
  return rows.map(record) as Record<Column, string>[];
}

export function jsonLines<Row>(name: string): Row[] {
  return lines(name).map((line) => JSON.parse(line) as Row);
}

/** Two positions on four pegs that are too far apart for any search to join. */
export const HOPELESS = {
  pegs: 4,
  start: "ABCDBADCCABDDBCAACDBBDACABDCCB",
  goal: "DCABACDBBDCAABDCCBADDACBDCBAAD",
};
