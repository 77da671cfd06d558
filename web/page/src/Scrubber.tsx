import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { grouped } from "./words.ts";
import "./styles/scrubber.css";

interface Props {
  moves: bigint;
  length: bigint;
  onSeek: (moves: bigint) => void;
}

/** A slider's value is a float, so along a longer run it has this many stops. */
const MOST_STOPS = 1_000_000n;

/** Goes to any move: by sliding, or exactly by its number. */
export function Scrubber({ moves, length, onSeek }: Props): VNode {
  const stops = length < MOST_STOPS ? length : MOST_STOPS;
  const [refused, setRefused] = useState<{ text: string; moves: bigint }>();
  const wrong = refused?.moves === moves ? refused.text : undefined;
  const enter = (text: string) => {
    const digits = text.replace(/[\s,]/g, "");
    const isMove = /^\d+$/.test(digits) && BigInt(digits) <= length;
    setRefused(isMove ? undefined : { text, moves });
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
          value={wrong ?? String(moves)}
          aria-invalid={wrong !== undefined}
          onChange={(it) => enter(it.currentTarget.value)}
        />
        <span>of {grouped(length)}</span>
      </label>
      {wrong !== undefined && (
        <p class="notice" role="alert">
          Give a whole number from 0 to {grouped(length)}.
        </p>
      )}
    </div>
  );
}
