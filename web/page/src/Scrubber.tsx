import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { Grouped } from "./Grouped.tsx";
import { grouped } from "./words.ts";
import "./styles/scrubber.css";

interface Props {
  moves: bigint;
  length: bigint;
  onSeek: (moves: bigint) => void;
  onType?: () => void;
}

/** A slider's value is a float, so along a longer run it has this many stops. */
const MOST_STOPS = 1_000_000n;

/** Goes to any move: by sliding, or exactly by its number. */
export function Scrubber({ moves, length, onSeek, onType }: Props): VNode {
  const stops = length < MOST_STOPS ? length : MOST_STOPS;
  const [typed, setTyped] = useState<string>();
  const [isRefused, setIsRefused] = useState(false);
  useLayoutEffect(() => setIsRefused(false), [moves, length]);
  const enter = () => {
    if (typed === undefined) return;
    const digits = typed.replace(/[\s,]/g, "");
    const isMove = /^\d+$/.test(digits) && BigInt(digits) <= length;
    setTyped(undefined);
    setIsRefused(!isMove);
    if (isMove) onSeek(BigInt(digits));
  };
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label="Moves made"
        aria-valuetext={`${moves} of ${length}`}
        max={Number(stops)}
        value={Number(stops && (moves * stops + length / 2n) / length)}
        onInput={(it) => onSeek((BigInt(it.currentTarget.value) * length) / (stops || 1n))}
      />
      <label>
        After move
        <input
          inputMode="numeric"
          autocomplete="off"
          style={{ "--digits": String(length).length }}
          value={typed ?? String(moves)}
          onInput={(it) => {
            setTyped(it.currentTarget.value);
            onType?.();
          }}
          onKeyDown={(it) => it.key === "Enter" && enter()}
          onBlur={enter}
        />
        <span>
          <Grouped text={`of ${grouped(length)}`} />
        </span>
      </label>
      {isRefused && (
        <p class="notice" role="alert">
          <Grouped
            text={`There is no such move. Give a whole number from 0 to ${grouped(length)}.`}
          />
        </p>
      )}
    </div>
  );
}
