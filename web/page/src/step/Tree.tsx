import type { VNode } from "preact";

import { paintOf } from "../board/layout.ts";
import { Panel } from "../Panel.tsx";
import type { Call } from "../solver.ts";
import { counted, letter } from "../words.ts";

interface Props {
  root: Call;
  /** Of the whole puzzle. */
  disks: number;
  isRecursive: boolean;
}

const BOX = { width: 38, height: 32 };
const ROW = 50;
const WIDTH = 360;

function depthOf({ children }: Call): number {
  return 1 + Math.max(0, ...children.map(depthOf));
}

function leavesOf({ children }: Call): number {
  return children.reduce((sum, child) => sum + leavesOf(child), 0) || 1;
}

export function Tree({ root, disks, isRecursive }: Props): VNode {
  const note = [
    isRecursive
      ? "Each box is a call. It shows how many disks move, and between which pegs."
      : "The loop makes the same moves as these calls would.",
    root.disks < disks && `This branch is for ${root.disks} of the ${disks} disks.`,
  ];
  return (
    <Panel title="Tree of calls" note={note.filter(Boolean).join(" ")}>
      <svg
        class="tree"
        viewBox={`0 -3 ${WIDTH} ${(depthOf(root) - 1) * ROW + BOX.height + 6}`}
        role="img"
        aria-label={`The calls that take ${counted(root.disks, "disk")} from ${letter(root.source)} to ${letter(root.target)}`}
      >
        <Branch call={root} left={0} width={WIDTH} top={0} />
      </svg>
    </Panel>
  );
}

/** A call and those under it, which share its width by how many leaves each has. */
function Branch({
  call,
  left,
  width,
  top,
}: {
  call: Call;
  left: number;
  width: number;
  top: number;
}): VNode {
  const middle = left + width / 2;
  const widths = call.children.map((child) => (width * leavesOf(child)) / leavesOf(call));
  return (
    <>
      {call.children.map((child, at) => {
        const inner = {
          left: widths.slice(0, at).reduce((a, b) => a + b, left),
          width: widths[at] ?? 0,
          top: top + ROW,
        };
        const line = `M${middle} ${top + BOX.height}L${inner.left + inner.width / 2} ${inner.top}`;
        return (
          <g key={at}>
            <path d={line} class={child.state} />
            <Branch call={child} {...inner} />
          </g>
        );
      })}
      <g
        class={`call ${call.state} ${paintOf(call.disks)}`}
        transform={`translate(${middle} ${top})`}
      >
        <rect x={-BOX.width / 2} {...BOX} rx={7} />
        <text y={14} class="disks">
          {call.disks}
        </text>
        <text y={26}>{`${letter(call.source)}→${letter(call.target)}`}</text>
      </g>
    </>
  );
}
