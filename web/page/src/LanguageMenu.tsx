import type { VNode } from "preact";

import type { Language } from "#hanoi/lesson.ts";

import type { Linked } from "./useLink.ts";

const NAMES: Record<Language, string> = {
  python: "Python",
  c: "C",
  java: "Java",
  csharp: "C#",
  javascript: "JavaScript",
  rust: "Rust",
};

/** Chooses the language of the listings, for every screen. */
export function LanguageMenu({ link, update }: Linked): VNode {
  return (
    <label class="menu">
      <span class="roomy">Language</span>
      <select
        value={link.language}
        onChange={(it) => update({ language: it.currentTarget.value as Language })}
      >
        {Object.entries(NAMES).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
