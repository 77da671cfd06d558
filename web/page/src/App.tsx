import notices from "#hanoi/generated/notices.txt?raw";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Debug } from "./debug/Debug.tsx";
import { Dialog } from "./Dialog.tsx";
import { SCREENS, writeLink } from "./link.ts";
import { Play } from "./play/Play.tsx";
import { Practise } from "./practise/Practise.tsx";
import { Setup } from "./setup/Setup.tsx";
import { Step } from "./step/Step.tsx";
import { useLink } from "./useLink.ts";

const VIEWS = {
  play: { name: "Play", View: Play },
  step: { name: "Step", View: Step },
  debug: { name: "Debug", View: Debug },
  practise: { name: "Practise", View: Practise },
};

export function App(): VNode {
  const { problem, ...linked } = useLink();
  const { link, update } = linked;
  const { name, View } = VIEWS[link.screen];
  const [showsLicences, setShowsLicences] = useState(false);
  useEffect(() => {
    document.title = `${name} · Tower of Hanoi`;
  }, [name]);

  return (
    <>
      <header class="top">
        <h1>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            {["M6 3h4", "M4 8h8", "M2 13h12"].map((path, index) => (
              <path key={path} d={path} class={`paint-${index + 1}`} />
            ))}
          </svg>
          Tower of Hanoi
        </h1>
        <nav aria-label="Screens">
          {SCREENS.map((screen) => (
            <a
              key={screen}
              href={writeLink({ ...link, screen })}
              aria-current={screen === link.screen ? "page" : undefined}
            >
              {VIEWS[screen].name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {problem && (
          <div class="notice row" role="alert">
            <p>{problem}</p>
            <button onClick={() => update({})}>Dismiss</button>
          </div>
        )}
        <Setup {...linked} />
        {/* The key makes a screen forget what it knew of another puzzle. */}
        <View key={JSON.stringify(link.puzzle)} {...linked} />
      </main>
      <footer>
        <p>This page works offline. Its address holds the puzzle and your place, ready to share.</p>
        <button class="plain" onClick={() => setShowsLicences(true)}>
          Licences
        </button>
      </footer>
      {showsLicences && (
        <Dialog title="Licences" onClose={() => setShowsLicences(false)}>
          <pre class="licences">{notices}</pre>
        </Dialog>
      )}
    </>
  );
}
