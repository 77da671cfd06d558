import type { VNode } from "preact";

interface Props {
  label: string;
  /** The least and the greatest. */
  range: [number, number];
  value: number;
  onChange: (value: number) => void;
}

export function NumberMenu({ label, range: [first, last], value, onChange }: Props): VNode {
  return (
    <label class="menu">
      <span>{label}</span>
      <select value={value} onChange={(it) => onChange(Number(it.currentTarget.value))}>
        {Array.from({ length: last - first + 1 }, (_, at) => (
          <option key={at}>{first + at}</option>
        ))}
      </select>
    </label>
  );
}
