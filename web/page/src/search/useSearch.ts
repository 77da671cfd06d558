import { useEffect, useState } from "preact/hooks";

import { messageOf } from "../outcome.ts";
import { type Job, Searcher } from "./searcher.ts";

export interface Search<T> {
  value?: T;
  error?: string;
  /** A search is `slow` once it has run for long enough to be worth a word. */
  state: "running" | "slow" | "cancelled" | "done";
  cancel: () => void;
  retry: () => void;
}

const SLOW_MILLISECONDS = 400;

/** Runs a job in a worker, if there is one. Another job cancels it, so it must be memoised. */
export function useSearch<T>(job: Job<T> | null): Search<T> {
  const [searcher] = useState(() => new Searcher());
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ job: Job<T> | null } & Omit<Search<T>, "cancel" | "retry">>();

  useEffect(() => () => searcher.close(), [searcher]);
  useEffect(() => {
    if (!job) return;
    setLast({ job, state: "running" });
    const slow = setTimeout(
      () => setLast((it) => (it?.state === "running" ? { job, state: "slow" } : it)),
      SLOW_MILLISECONDS,
    );
    searcher.run(job).then(
      (value) => setLast({ job, state: "done", value }),
      (error: unknown) => setLast({ job, state: "done", error: messageOf(error) }),
    );
    return () => clearTimeout(slow);
  }, [searcher, job, tries]);

  return {
    ...(last?.job === job ? last : { state: "running" }),
    cancel() {
      searcher.cancel();
      setLast((it) => (it?.state === "done" ? it : { job, state: "cancelled" }));
    },
    retry: () => setTries(tries + 1),
  };
}
