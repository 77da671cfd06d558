import type { ComponentChildren, VNode } from "preact";

interface Props {
  /** Without it, there is nothing to do just now. */
  run: (() => void) | null | false | undefined;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button that keeps the keyboard's focus when it has nothing to do, as a disabled one would not. */
export function Action({ run, primary, children }: Props): VNode {
  return (
    <button class={primary ? "primary" : undefined} aria-disabled={!run} onClick={run || undefined}>
      {children}
    </button>
  );
}
