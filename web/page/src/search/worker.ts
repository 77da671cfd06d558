// Every call that may search. It runs off the page's thread, so that it can take its time.

import { expose } from "comlink";

import init from "#hanoi/generated/hanoi.js";
import { type Language, type Topic, explain } from "#hanoi/lesson.ts";
import type { PuzzleParts } from "#hanoi/parts.ts";

import { advice, examine } from "../solver.ts";

const jobs = {
  async start(bytes: ArrayBuffer): Promise<void> {
    await init({ module_or_path: bytes });
  },
  advice,
  examine,
  lesson(topic: Topic, puzzle: PuzzleParts, language: Language): string {
    return explain(topic, { ...puzzle, language }).toMarkdown();
  },
};

export type Jobs = typeof jobs;
expose(jobs);
