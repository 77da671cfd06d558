import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Position } from "#hanoi/position.ts";

import { letter } from "../words.ts";
import { type Spot, layoutOf, paintOf, styleOf } from "./layout.ts";
import "../styles/board.css";

/** A disk in the air: over its peg, or at a spot where it is being dragged. */
export interface Lifted {
  peg: number;
  spot?: Spot;
}

interface Props {
  label: string;
  position: Position;
  size?: "small" | "medium";
  /** A word under each peg. */
  tags?: readonly string[];
  lifted?: Lifted;
  /** Controls to lay over the pegs. */
  children?: ComponentChildren;
}

const FLIGHT = { duration: 320, easing: "ease-in-out" };

export function Board({ label, position, size, tags, lifted, children }: Props): VNode {
  const layout = layoutOf(position);
  const spots = new Map<number, Spot>();
  position.stacks.forEach((stack, peg) =>
    stack.forEach((disk, level) => {
      const isLifted = lifted?.peg === peg && level === stack.length - 1;
      spots.set(disk, isLifted ? (lifted.spot ?? layout.above(peg)) : layout.on(peg, level));
    }),
  );
  const disks = useFlight(spots, layout.above(0).bottom, lifted?.spot !== undefined);

  return (
    <div
      class={`board ${size ?? "large"}`}
      style={{ "--pegs": position.pegs, "--disks": position.disks }}
    >
      <div class="pieces" role="img" aria-label={`${label}. ${spoken(position)}`}>
        {position.stacks.map((_, peg) => (
          <div
            key={peg}
            class="peg"
            style={{ ...styleOf(layout.on(peg, 0)), height: `${layout.pegHeight}%` }}
          />
        ))}
        <div ref={disks}>
          {[...spots]
            .sort(([a], [b]) => b - a)
            .map(([disk, spot]) => (
              <div
                key={disk}
                data-disk={disk}
                class={`disk ${paintOf(disk)}`}
                style={{
                  ...styleOf(spot),
                  width: `${layout.diskWidth(disk)}%`,
                  height: `${layout.diskHeight}%`,
                }}
              >
                <span>{disk}</span>
              </div>
            ))}
        </div>
      </div>
      <div class="base" aria-hidden="true">
        {position.stacks.map((_, peg) => (
          <span key={peg}>{letter(peg)}</span>
        ))}
      </div>
      {tags && (
        <div class="tags">
          {tags.map((tag, peg) => (
            <span key={peg}>
              {tag && <span class="unseen">Peg {letter(peg)}: </span>}
              {tag}
            </span>
          ))}
        </div>
      )}
      {children}
    </div>
  );
}

/** The position for someone who cannot see it. */
function spoken({ stacks }: Position): string {
  const pegs = stacks.map(
    (stack, peg) => `${letter(peg)} ${stack.length ? `holds ${stack.join(", ")}` : "is empty"}`,
  );
  return `From the bottom up, ${pegs.join("; ")}.`;
}

/** When one disk has changed its spot, flies it there over the pegs. After a jump, all just appear. */
function useFlight(spots: Map<number, Spot>, top: number, isDragging: boolean) {
  const disks = useRef<HTMLDivElement>(null);
  const last = useRef(spots);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = spots;
    const moved = [...spots].filter(
      ([disk, to]) => JSON.stringify(before.get(disk)) !== JSON.stringify(to),
    );
    if (moved.length === 0) return;
    for (const flight of disks.current?.getAnimations({ subtree: true }) ?? []) flight.finish();
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (moved.length > 1 || isDragging || isCalm) return;
    for (const [disk, to] of moved) {
      const from = before.get(disk) ?? to;
      const corners =
        from.left === to.left ? [] : [from, to].map(({ left }) => ({ left, bottom: top }));
      const way = [from, ...corners.slice(from.bottom === top ? 1 : 0), to];
      const timing = {
        ...FLIGHT,
        duration: corners.length ? FLIGHT.duration : FLIGHT.duration / 3,
      };
      disks.current?.querySelector(`[data-disk="${disk}"]`)?.animate(way.map(styleOf), timing);
    }
  });
  return disks;
}
