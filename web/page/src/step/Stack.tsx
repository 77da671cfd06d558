import type { VNode } from "preact";

import { Panel } from "../Panel.tsx";
import type { Moment } from "../solver.ts";

interface Props extends Pick<Moment, "stack"> {
  /** The most calls that it will hold. */
  deepest: number;
}

export function Stack({ stack, deepest }: Props): VNode {
  return (
    <Panel
      title="Call stack"
      note={stack.length ? "The running call is on top." : "No call is running."}
    >
      <ol class="stack" style={{ "--deepest": deepest }} aria-label="Call stack" tabIndex={0}>
        {stack.toReversed().map(({ call, line }) => (
          <li key={call}>
            <code>{call}</code> <span>line {line}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
