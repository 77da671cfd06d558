import { type Remote, wrap } from "comlink";

import { solverBytes } from "../load.ts";
import type { Jobs } from "./worker.ts";
import SearchWorker from "./worker.ts?worker&inline";

export type Job<T> = (jobs: Remote<Jobs>) => Promise<T>;

/** Runs one job at a time in a worker. A busy worker hears nothing, so cancelling ends it. */
export class Searcher {
  #running: { worker: Worker; jobs: Remote<Jobs>; ready: Promise<void> } | undefined;
  #isBusy = false;

  /** A job that is cancelled never settles. */
  async run<T>(job: Job<T>): Promise<T> {
    this.cancel();
    const running = (this.#running ??= start());
    this.#isBusy = true;
    try {
      await running.ready;
      return await job(running.jobs);
    } catch (error) {
      // WebAssembly that has run out of memory cannot be used again.
      if (this.#running === running) this.close();
      throw error;
    } finally {
      if (this.#running === running) this.#isBusy = false;
    }
  }

  cancel(): void {
    if (this.#isBusy) this.close();
  }

  close(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#isBusy = false;
  }
}

function start(): { worker: Worker; jobs: Remote<Jobs>; ready: Promise<void> } {
  const worker = new SearchWorker();
  const jobs = wrap<Jobs>(worker);
  const ready = new Promise<void>((resolve, reject) => {
    worker.onerror = () => reject(new Error("the browser did not start the search"));
    jobs.start(solverBytes).then(resolve, reject);
  });
  return { worker, jobs, ready };
}
