// Where things stand on a board, in percent of its width and height.

import type { Position } from "#hanoi/position.ts";

/** The middle of a disk's lower edge. */
export interface Spot {
  left: number;
  bottom: number;
}

export interface Layout {
  diskHeight: number;
  pegHeight: number;
  diskWidth: (disk: number) => number;
  on: (peg: number, level: number) => Spot;
  /** Where a disk hangs that has been lifted off a peg. */
  above: (peg: number) => Spot;
}

/** A few disks keep the height that this many would have. */
const FEWEST_LEVELS = 5;
const PAINTS = 7;

export function layoutOf({ disks, pegs }: Position): Layout {
  const levels = Math.max(disks, FEWEST_LEVELS);
  const column = 100 / pegs;
  const diskHeight = 100 / (levels + 2);
  const pegHeight = diskHeight * (levels + 0.5);
  const smallest = disks > 12 ? 0.14 : 0.3;
  const share = (disk: number) =>
    smallest + ((0.92 - smallest) * (disk - 1)) / Math.max(disks - 1, 2);
  return {
    diskHeight,
    pegHeight,
    diskWidth: (disk) => column * share(disk),
    on: (peg, level) => ({ left: column * (peg + 0.5), bottom: diskHeight * level }),
    above: (peg) => ({ left: column * (peg + 0.5), bottom: 100 - diskHeight * 1.2 }),
  };
}

export function styleOf({ left, bottom }: Spot): { left: string; bottom: string } {
  return { left: `${left}%`, bottom: `${bottom}%` };
}

/** The class that gives a disk its colour. */
export function paintOf(disk: number): string {
  return `paint-${((disk - 1) % PAINTS) + 1}`;
}
