import { useEffect, useState } from "preact/hooks";

import { START } from "../link.ts";
import type { Moment, Place } from "../solver.ts";

/** The milliseconds between two steps. */
export const SPEEDS = { Slow: 1500, Normal: 700, Fast: 200, Fastest: 30 };

export interface Playback {
  isPlaying: boolean;
  interval: number;
  setInterval: (milliseconds: number) => void;
  playOrPause: () => void;
  pause: () => void;
}

/** Takes one step after another, until the program ends or anything else changes the place. */
export function usePlayback(place: Place, now: Moment, onGo: (place: Place) => void): Playback {
  const [playedTo, setPlayedTo] = useState<Place>();
  const [interval, setInterval] = useState(SPEEDS.Normal);
  const next = playedTo === place ? now.into : null;
  const playTo = (to: Place) => {
    // No other change of place can bring back this very object.
    const own = { ...to };
    setPlayedTo(own);
    onGo(own);
  };
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => playTo(next), interval);
    return () => clearTimeout(timer);
  });
  const pause = () => setPlayedTo(undefined);
  const playOrPause = next ? pause : () => playTo(now.into ? place : START);
  return { isPlaying: next !== null, interval, setInterval, playOrPause, pause };
}
