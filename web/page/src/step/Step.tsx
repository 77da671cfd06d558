import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { LanguageMenu } from "../LanguageMenu.tsx";
import { START } from "../link.ts";
import { outcome } from "../outcome.ts";
import { Unsuited } from "../setup/Unsuited.tsx";
import { type Program, moment } from "../solver.ts";
import { Switch } from "../Switch.tsx";
import type { Linked } from "../useLink.ts";
import { sentence } from "../words.ts";
import { Run } from "./Run.tsx";
import "../styles/step.css";

export function Step(linked: Linked): VNode {
  const { puzzle, program, language, place } = linked.link;
  const { value: now, error } = useMemo(
    () => outcome(() => moment(puzzle, program, language, place)),
    [puzzle, program, language, place],
  );
  const choose = (chosen: Program) => {
    // Both methods make the same moves, so the place is kept where the other can show it.
    const same = { moves: place.moves, steps: 0 };
    const isShown = outcome(() => moment(puzzle, chosen, language, same)).value !== undefined;
    linked.visit({ program: chosen, place: isShown ? same : START });
  };

  return (
    <div class="step">
      <div class="row">
        <Switch
          label="Method"
          names={{ recursive: "Recursive", iterative: "Iterative" }}
          value={program}
          onChange={choose}
        />
        <LanguageMenu {...linked} />
      </div>
      {now ? (
        <Run now={now} {...linked} />
      ) : (
        <Unsuited
          reason={`This puzzle cannot be stepped through. ${sentence(error)}`}
          {...linked}
        />
      )}
    </div>
  );
}
