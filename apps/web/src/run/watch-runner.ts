import { hasRunner, type RunBrief } from '@vibe/core';
import { useEffect } from 'react';
import { connection } from '../api/live.ts';
import { refresh } from '../api/refresh.ts';

const POLL_MS = 4000;

let watchers = 0;
let timer: ReturnType<typeof setInterval> | undefined;

function look(): void {
  if (!document.hidden && connection.get() !== 'offline') void refresh();
}

/** A runner that dies writes nothing, so the page keeps asking while it shows a run that has one. */
export function useRunnerWatch(run: RunBrief): void {
  const watched = hasRunner(run);
  useEffect(() => {
    if (!watched) return undefined;
    watchers += 1;
    if (watchers === 1) timer = setInterval(look, POLL_MS);
    return () => {
      watchers -= 1;
      if (watchers === 0) clearInterval(timer);
    };
  }, [watched]);
}
