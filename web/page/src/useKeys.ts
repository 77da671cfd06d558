import { useLayoutEffect } from "preact/hooks";

/** Menus, sliders and radio buttons give way to the page's keys, and keep the up and down arrows. */
const TAKES_ALL_KEYS = "input:not([type]), textarea, dialog";

/**
 * Runs the action that a key has. A key's name is in lower case, such as `ctrl+z`. One that has no
 * action just now does nothing else either.
 */
export function useKeys(actions: Record<string, (() => void) | null | false | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (event.altKey || target.closest(TAKES_ALL_KEYS)) return;
      const control =
        event.ctrlKey || event.metaKey ? (event.shiftKey ? "ctrl+shift+" : "ctrl+") : "";
      const name = control + event.key.toLowerCase();
      // A slip of the finger would pick the option that begins with that character.
      const isSlip = target.matches("select") && /^\S$/.test(name);
      if (name in actions || isSlip) event.preventDefault();
      const action = actions[name];
      if (action) action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
