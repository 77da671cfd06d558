import type { TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Position } from "#hanoi/position.ts";

import type { Lifted } from "../board/Board.tsx";
import { layoutOf } from "../board/layout.ts";
import { letter } from "../words.ts";

interface Props {
  position: Position;
  lifted: Lifted | undefined;
  /** Lifts a peg's top disk, or puts the lifted one on it. */
  onPress: (peg: number) => void;
  onDrag: (lifted: Lifted | undefined) => void;
}

type PointerOnPeg = TargetedPointerEvent<HTMLButtonElement>;

/** A finger that strays less than this many pixels is tapping. */
const SLACK = 8;

/** A button over each peg, to tap, to press with a key, or to drag a disk from. */
export function Grips({ position, lifted, onPress, onDrag }: Props): VNode {
  const gesture = useRef<{ x: number; y: number; isDrag: boolean }>(undefined);

  /** Where the pointer is, as shares of the width and height of the pegs' area. */
  const shares = ({ currentTarget, clientX, clientY }: PointerOnPeg) => {
    const area =
      currentTarget.closest(".board")?.querySelector(".pieces")?.getBoundingClientRect() ??
      new DOMRect();
    const within = (share: number) => Math.min(Math.max(share, 0), 0.999);
    return {
      x: within((clientX - area.left) / area.width),
      y: within((area.bottom - clientY) / area.height),
    };
  };

  const move = (peg: number, event: PointerOnPeg) => {
    const start = gesture.current;
    if (!start || !event.buttons || !position.stacks[peg]?.length) return;
    start.isDrag ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLACK;
    if (!start.isDrag) return;
    const { x, y } = shares(event);
    const bottom = Math.max(0, 100 * y - layoutOf(position).diskHeight / 2);
    onDrag({ peg, spot: { left: 100 * x, bottom } });
  };

  return (
    <div class="grips">
      {position.stacks.map((stack, peg) => (
        <button
          key={peg}
          aria-label={`Peg ${letter(peg)}, ${stack.length ? `top disk ${stack.at(-1)}` : "empty"}`}
          aria-pressed={lifted?.peg === peg}
          class={stack.length ? "loaded" : undefined}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            gesture.current = { x: event.clientX, y: event.clientY, isDrag: false };
            event.currentTarget.setPointerCapture(event.pointerId);
          }}
          onPointerMove={(event) => move(peg, event)}
          onTouchMove={(event) => {
            // Otherwise Chromium takes a quick drag for a fling, which the next tap only stops.
            if (gesture.current?.isDrag) event.preventDefault();
          }}
          onPointerUp={(event) => {
            if (gesture.current?.isDrag) onPress(Math.floor(shares(event).x * position.pegs));
          }}
          onPointerCancel={() => {
            if (gesture.current?.isDrag) onDrag(undefined);
          }}
          onClick={(event) => {
            // A drag with a mouse ends in a click too. A click by keyboard has no `detail`.
            if (!gesture.current?.isDrag || event.detail === 0) onPress(peg);
            gesture.current = undefined;
          }}
        />
      ))}
    </div>
  );
}
