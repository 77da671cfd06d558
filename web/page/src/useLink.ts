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

/** Safari refuses more than 100 changes of address in 10 seconds. Past half of that, they slow. */
const QUOTA = { changes: 50, milliseconds: 10_000, pause: 250 };
let recentChanges = 0;
let postponed: { link: Link; timer: number } | undefined;

function replaceAddress(link: Link): void {
  if (recentChanges < QUOTA.changes) return writeAddress(link);
  const write = () => postponed && writeAddress(postponed.link);
  postponed = { link, timer: postponed?.timer ?? window.setTimeout(write, QUOTA.pause) };
}

function writeAddress(link: Link): void {
  dropPostponed();
  history.replaceState(null, "", writeLink(link));
  recentChanges++;
  setTimeout(() => recentChanges--, QUOTA.milliseconds);
}

function dropPostponed(): void {
  clearTimeout(postponed?.timer);
  postponed = undefined;
}

/** The address's link. One that cannot be opened leaves the `kept` link in force. */
function opened(kept: Link): { link: Link; problem?: string } {
  dropPostponed();
  const { value, error } = outcome(() => readLink(location.hash));
  if (value && !value.problem) return value;
  const link = value?.link ?? kept;
  replaceAddress(link);
  const problem = value
    ? `Part of that link was left out: ${value.problem}.`
    : `That link could not be opened: ${error}.`;
  return { link, problem };
}

export function useLink(): Linked & { problem: string | undefined } {
  const [state, setState] = useState(() => opened(readLink("").link));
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
    const link = { ...latest.current, ...change };
    if (writeLink(link) === writeLink(latest.current)) return;
    writeAddress(latest.current);
    history.pushState(null, "", writeLink(link));
    show({ link });
  };
  return { link: state.link, problem: state.problem, visit, update };
}
