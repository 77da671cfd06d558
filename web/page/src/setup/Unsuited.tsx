import type { VNode } from "preact";

import { Puzzle } from "#hanoi/puzzle.ts";

import { withPuzzle } from "../link.ts";
import type { Linked } from "../useLink.ts";
import { counted } from "../words.ts";

/** Says why a screen cannot show this puzzle, and offers one that it can. */
export function Unsuited({ reason, link, visit }: { reason: string } & Linked): VNode {
  const disks = Math.max(link.puzzle.disks, 2);
  return (
    <div class="panel unsuited">
      <p>{reason}</p>
      <button class="primary" onClick={() => visit(withPuzzle(link, new Puzzle(disks)))}>
        Use the classic puzzle with {counted(disks, "disk")}
      </button>
    </div>
  );
}
