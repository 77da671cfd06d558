import type { VNode } from "preact";

/** A text whose long numbers may be broken only after a comma. */
export function Grouped({ text }: { text: string }): VNode {
  return <>{text.split(/(?<=\d,)(?=\d)/).map((part, at) => [at > 0 && <wbr key={at} />, part])}</>;
}
