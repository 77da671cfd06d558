import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Action } from "../Action.tsx";
import { BEGINNING } from "../link.ts";
import { Scrubber } from "../Scrubber.tsx";
import type { Moment, Place } from "../solver.ts";
import { useKeys } from "../useKeys.ts";

interface Props {
  place: Place;
  now: Moment;
  onGo: (place: Place) => void;
}

/** The milliseconds between two steps. */
const SPEEDS = { Slow: 1500, Normal: 700, Fast: 200, Fastest: 30 };

export function Controls({ place, now, onGo }: Props): VNode {
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const [pause, setPause] = useState(SPEEDS.Normal);
  const isPlaying = wantsToPlay && now.into !== null;
  useEffect(() => {
    const next = now.into;
    if (!wantsToPlay || !next) return;
    const timer = setTimeout(() => onGo(next), pause);
    return () => clearTimeout(timer);
  }, [wantsToPlay, now, pause, onGo]);

  const stopAt = (to: Place) => {
    setWantsToPlay(false);
    onGo(to);
  };
  const [back, into, over, out] = [now.back, now.into, now.over, now.out].map(
    (to) => to && (() => stopAt(to)),
  );
  const playOrPause = () => {
    if (!now.into) onGo(BEGINNING.place);
    setWantsToPlay(!isPlaying);
  };
  useKeys({ arrowleft: back, arrowright: into, o: over, u: out, p: playOrPause });

  return (
    <>
      {/* A screen reader could not keep up with more than the slow speed. */}
      <p
        class="message"
        role="status"
        aria-live={isPlaying && pause < SPEEDS.Slow ? "off" : "polite"}
      >
        {now.caption}
      </p>
      <Scrubber
        moves={BigInt(place.moves)}
        length={BigInt(now.length)}
        onSeek={(moves) => stopAt({ moves: String(moves), steps: 0 })}
      />
      <div class="actions">
        <span class="actions">
          <Action run={back}>Back</Action>
          <Action run={into}>Step</Action>
          <Action run={over}>Step over</Action>
          <Action run={out}>Step out</Action>
        </span>
        <span class="actions">
          <Action run={playOrPause} primary>
            {isPlaying ? "Pause" : "Play"}
          </Action>
          <select
            aria-label="Speed"
            value={pause}
            onChange={(it) => setPause(Number(it.currentTarget.value))}
          >
            {Object.entries(SPEEDS).map(([name, value]) => (
              <option key={name} value={value}>
                {name}
              </option>
            ))}
          </select>
        </span>
      </div>
      <p class="note keys">
        <kbd>←</kbd> back · <kbd>→</kbd> step · <kbd>O</kbd> over · <kbd>U</kbd> out · <kbd>P</kbd>{" "}
        play or pause
      </p>
    </>
  );
}
