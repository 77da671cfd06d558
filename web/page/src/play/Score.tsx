import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Search } from "../search/useSearch.ts";
import type { Advice } from "../search/worker.ts";
import { grouped } from "../words.ts";

interface Props {
  made: number;
  /** The advice from here, and from the start. */
  rest: Search<Advice>;
  whole: Search<Advice>;
}

/** Moves made against moves needed. */
export function Score({ made, rest, whole }: Props): VNode {
  // Most searches end within a blink, and the last figure stays until then so as not to flicker.
  const still = useRef(needed(rest));
  if (rest.state !== "running") still.current = needed(rest);
  const figures = [
    ["Moves made", grouped(made)],
    ["Still needed", still.current],
    ["Fewest possible", needed(whole)],
  ] as const;
  return (
    <dl class="score">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class={/^[\d,…]{1,7}$/.test(figure) ? undefined : "long"}>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function needed({ value, state }: Search<Advice>): string {
  if (state === "running" || state === "slow") return "…";
  return value?.needed.replace(/\d+/, (digits) => grouped(digits)) ?? "not known";
}
