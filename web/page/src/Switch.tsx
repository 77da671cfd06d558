import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  label: string;
  names: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** A choice among a few things, which are all in view. */
export function Switch<T extends string>({ label, names, value, onChange }: Props<T>): VNode {
  const group = useId();
  return (
    <div class="switch" role="radiogroup" aria-label={label}>
      {(Object.keys(names) as T[]).map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={group}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {names[each]}
        </label>
      ))}
    </div>
  );
}
