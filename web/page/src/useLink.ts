// Keeps the page and its address in step.

import { useCallback, useEffect, useRef, useState } from "preact/hooks";

import { type Link, readLink, writeLink } from "./link.ts";
import { outcome } from "./outcome.ts";

/** What each screen is given. */
export interface Linked {
  link: Link;
  /** Goes somewhere new, from where Back returns. */
  visit: (change: Partial<Link>) => void;
  /** Changes the place, and leaves Back as it is. */
  update: (change: Partial<Link>) => void;
}

/** Safari refuses more than 100 changes of address in 10 seconds. */
const QUOTA = { changes: 50, milliseconds: 10_000, pause: 400 };
let recentChanges = 0;
let postponed: number | undefined;

function replaceAddress(link: Link): void {
  const write = () => {
    history.replaceState(null, "", writeLink(link));
    recentChanges++;
    setTimeout(() => recentChanges--, QUOTA.milliseconds);
  };
  clearTimeout(postponed);
  if (recentChanges < QUOTA.changes) write();
  else postponed = window.setTimeout(write, QUOTA.pause);
}

/** The address's link. A bad one leaves the `kept` link in force, and gives the reason. */
function opened(kept: Link): { link: Link; problem?: string } {
  clearTimeout(postponed);
  const { value, error } = outcome(() => readLink(location.hash));
  if (value) return { link: value };
  replaceAddress(kept);
  return { link: kept, problem: error };
}

export function useLink(): Linked & { problem: string | undefined } {
  const [state, setState] = useState(() => opened(readLink("")));
  // Two changes may come before the page is drawn again.
  const latest = useRef(state.link);
  const show = useCallback((next: typeof state) => {
    latest.current = next.link;
    setState(next);
  }, []);

  useEffect(() => {
    const follow = () => show(opened(latest.current));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [show]);

  const update = useCallback(
    (change: Partial<Link>) => {
      show({ link: { ...latest.current, ...change } });
      replaceAddress(latest.current);
    },
    [show],
  );
  const visit = (change: Partial<Link>) => {
    clearTimeout(postponed);
    history.replaceState(null, "", writeLink(latest.current));
    show({ link: { ...latest.current, ...change } });
    history.pushState(null, "", writeLink(latest.current));
  };
  return { link: state.link, problem: state.problem, visit, update };
}
