import { useLayoutEffect } from "preact/hooks";

/** A slider or a radio button takes only the arrows. */
const TAKES_ALL_KEYS = "input:not([type]), select, textarea, dialog";

/** Runs the action that a key has, if any. A key's name is in lower case, such as `ctrl+z`. */
export function useKeys(actions: Record<string, (() => void) | null | false | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isTaken = (event.target as Element).closest(
        event.key.startsWith("Arrow") ? `${TAKES_ALL_KEYS}, input` : TAKES_ALL_KEYS,
      );
      const control =
        event.ctrlKey || event.metaKey ? (event.shiftKey ? "ctrl+shift+" : "ctrl+") : "";
      const action = !isTaken && !event.altKey && actions[control + event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
