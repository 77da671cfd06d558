import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import "./styles/lines.css";

interface Props {
  label: string;
  lines: readonly string[];
  /** The number of the first of them. */
  first?: number;
  /** The line to highlight and keep in view. */
  current: number | null | undefined;
  mark?: (line: number) => "waiting" | "read" | "fault" | undefined;
}

/** Numbered lines of a program or of its output. */
export function Lines({ label, lines, first = 1, current, mark }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // `scrollIntoView` would move the whole page too.
    const line = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (line)
      list.current?.scrollTo({
        top: line.offsetTop - (list.current.clientHeight - line.clientHeight) / 2,
      });
  }, [current]);
  return (
    <ol ref={list} class="lines" aria-label={label} tabIndex={0}>
      {lines.map((text, index) => {
        const line = first + index;
        return (
          <li
            key={line}
            data-line={line}
            class={mark?.(line)}
            aria-current={line === current ? "step" : undefined}
          >
            <code style={{ "--indent": Math.max(0, text.search(/\S/)) }}>{text.trimStart()}</code>
          </li>
        );
      })}
    </ol>
  );
}
