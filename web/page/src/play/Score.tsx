import type { VNode } from "preact";

import { Grouped } from "../Grouped.tsx";
import type { Search } from "../search/useSearch.ts";
import type { Advice } from "../solver.ts";
import { grouped } from "../words.ts";

interface Props {
  made: number;
  /** The advice from here, and from the start. */
  rest: Search<Advice>;
  whole: Search<Advice>;
}

/** Moves made against moves needed. */
export function Score({ made, rest, whole }: Props): VNode {
  const figures = [
    ["Moves made", grouped(made)],
    ["Still needed", needed(rest)],
    ["Fewest possible", needed(whole)],
  ] as const;
  return (
    <dl class="score">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class={/^[\d,…]{1,7}$/.test(figure) ? undefined : "long"}>
            <Grouped text={figure} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function needed({ value, state }: Search<Advice>): string {
  if (state === "running" || state === "slow") return "…";
  return value?.needed.replace(/\d+/, (digits) => grouped(digits)) ?? "not known";
}
