import type { VNode } from "preact";

import { sentence } from "../words.ts";
import type { Search } from "./useSearch.ts";

/** Says what has become of searches that have no result, and lets them be cancelled together. */
export function Progress({ searches }: { searches: Search<unknown>[] }): VNode {
  const error = searches.find((it) => it.error)?.error;
  const cancelled = searches.filter((it) => it.state === "cancelled");
  const isSlow = searches.some((it) => it.state === "slow");
  const press = () =>
    isSlow ? searches.forEach((it) => it.cancel()) : cancelled.forEach((it) => it.retry());
  return (
    <div role="status" class="progress">
      {error && <p class="notice">{sentence(error)}</p>}
      {(isSlow || cancelled.length > 0) && (
        <div class="row">
          <p class={isSlow ? "searching" : undefined}>
            {isSlow ? "Searching…" : "The search was cancelled."}
          </p>
          <button onClick={press}>{isSlow ? "Cancel" : "Search again"}</button>
        </div>
      )}
    </div>
  );
}
