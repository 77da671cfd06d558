import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  /** A few words on how to read the panel. */
  note?: string;
  children?: ComponentChildren;
}

export function Panel({ title, note, children }: Props): VNode {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
      {note && <p class="note">{note}</p>}
    </section>
  );
}
