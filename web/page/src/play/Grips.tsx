import type { TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Position } from "#hanoi/position.ts";

import type { Lifted } from "../board/Board.tsx";
import { layoutOf } from "../board/layout.ts";
import type { Arc } from "../solver.ts";
import { letter } from "../words.ts";

interface Props {
  position: Position;
  lifted: Lifted | undefined;
  /** Lifts a peg's top disk, or puts the lifted one on it. */
  onPress: (peg: number) => void;
  onDrag: (lifted: Lifted | undefined) => void;
  onDrop: (arc: Arc) => void;
}

type PointerOnPeg = TargetedPointerEvent<HTMLButtonElement>;

interface Gesture {
  start: PointerEvent;
  /** It is `over` once it has been acted on, or has turned out to mean nothing. */
  kind: "tap" | "drag" | "over";
  /** Whether the page must keep still under the finger. The first movement settles it. */
  isGrip?: boolean;
}

/** A pointer that strays less than this many pixels is tapping. */
const SLACK = 20;
/** A disk may be let go this many pixels outside the board. */
const REACH = 40;
/** A finger that has rested this long has taken hold, whichever way it then goes. */
const HOLD_MILLISECONDS = 300;

/** A button over each peg, to tap, to press with a key, or to drag a disk from. */
export function Grips({ position, lifted, onPress, onDrag, onDrop }: Props): VNode {
  const gesture = useRef<Gesture>(undefined);

  /** The gesture in hand. Esc or another move puts the disk down, and that ends a drag. */
  const current = () => {
    if (gesture.current?.kind === "drag" && !lifted?.spot) gesture.current.kind = "over";
    return gesture.current?.kind === "over" ? undefined : gesture.current;
  };

  const move = (peg: number, event: PointerOnPeg) => {
    const now = current();
    if (!now || !event.buttons) return;
    const [across, up] = [event.clientX - now.start.clientX, event.clientY - now.start.clientY];
    const isHeld = event.timeStamp - now.start.timeStamp > HOLD_MILLISECONDS;
    const isSideways = Math.abs(across) > 2 * Math.abs(up);
    if (now.kind === "tap") {
      now.isGrip = event.pointerType === "mouse" || isSideways || isHeld;
      if (Math.hypot(across, up) <= SLACK) return;
      now.kind = now.isGrip && position.stacks[peg]?.length ? "drag" : "over";
      if (now.kind === "over") return;
    }
    const { x, y } = shares(event);
    const bottom = Math.max(0, 100 * y - layoutOf(position).diskHeight / 2);
    onDrag({ peg, spot: { left: 100 * x, bottom } });
  };

  const release = (peg: number, event: PointerOnPeg) => {
    const now = current();
    // A finger that slides a little makes no click, so its tap is taken here.
    if (!now || (now.kind === "tap" && event.pointerType === "mouse")) return;
    const target = isNear(event) ? Math.floor(shares(event).x * position.pegs) : peg;
    if (now.kind === "tap") onPress(peg);
    else if (target === peg) onDrag(undefined);
    else onDrop([peg, target]);
    now.kind = "over";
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
            gesture.current = { start: event, kind: "tap" };
            event.currentTarget.setPointerCapture(event.pointerId);
          }}
          onPointerMove={(event) => move(peg, event)}
          onTouchMove={(event) => {
            if (gesture.current?.isGrip && event.cancelable) event.preventDefault();
          }}
          onPointerUp={(event) => release(peg, event)}
          onPointerCancel={() => {
            if (current()?.kind === "drag") onDrag(undefined);
            gesture.current = undefined;
          }}
          onClick={(event) => {
            // A click by keyboard has no `detail`.
            if (gesture.current?.kind !== "over" || event.detail === 0) onPress(peg);
            gesture.current = undefined;
          }}
        />
      ))}
    </div>
  );
}

function areaOf({ currentTarget }: PointerOnPeg, part: string): DOMRect {
  const element = currentTarget.closest(".board")?.querySelector(part);
  return element?.getBoundingClientRect() ?? new DOMRect();
}

/** Where the pointer is, as shares of the width and height of the pegs' area. */
function shares(event: PointerOnPeg): { x: number; y: number } {
  const { left, bottom, width, height } = areaOf(event, ".pieces");
  const within = (share: number) => Math.min(Math.max(share, 0), 0.999);
  return {
    x: within((event.clientX - left) / width),
    y: within((bottom - event.clientY) / height),
  };
}

function isNear(event: PointerOnPeg): boolean {
  const [{ left, right, top, bottom }, { clientX: x, clientY: y }] = [
    areaOf(event, ".grips"),
    event,
  ];
  return Math.max(left - x, x - right, top - y, y - bottom) <= REACH;
}
