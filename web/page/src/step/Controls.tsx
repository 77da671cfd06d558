import type { VNode } from "preact";

import { Action } from "../Action.tsx";
import type { Moment, Place } from "../solver.ts";
import { useKeys } from "../useKeys.ts";
import { type Playback, SPEEDS } from "./usePlayback.ts";

interface Props {
  now: Moment;
  playback: Playback;
  onGo: (place: Place) => void;
}

/** What has just happened, and the buttons that step on. */
export function Controls({
  now,
  playback: { isPlaying, interval, playOrPause },
  onGo,
}: Props): VNode {
  const [back, into, over, out] = [now.back, now.into, now.over, now.out].map(
    (to) => to && (() => onGo(to)),
  );
  useKeys({ arrowleft: back, arrowright: into, o: over, u: out, p: playOrPause });

  return (
    <>
      {/* A screen reader could not keep up with more than the slow speed. */}
      <p
        class="message"
        role="status"
        aria-live={isPlaying && interval < SPEEDS.Slow ? "off" : "polite"}
      >
        {now.caption}
      </p>
      <div class="actions">
        <Action run={back}>Back</Action>
        <Action run={into}>Step</Action>
        <Action run={over}>
          <span class="roomy">Step</span> <span class="word">over</span>
        </Action>
        <Action run={out}>
          <span class="roomy">Step</span> <span class="word">out</span>
        </Action>
        <Action run={playOrPause} primary>
          {isPlaying ? "Pause" : "Play"}
        </Action>
      </div>
      <p class="note keys">
        <kbd>←</kbd> back · <kbd>→</kbd> step · <kbd>O</kbd> over · <kbd>U</kbd> out · <kbd>P</kbd>{" "}
        play or pause
      </p>
    </>
  );
}
