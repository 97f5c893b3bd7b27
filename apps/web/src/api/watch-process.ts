import { useEffect } from 'react';
import { connection } from './live.ts';
import { refresh } from './refresh.ts';

const POLL_MS = 4000;

let watchers = 0;
let timer: ReturnType<typeof setInterval> | undefined;

function poll(): void {
  if (!document.hidden && connection.get() !== 'offline') void refresh();
}

/** Keeps asking the server while `watched`, since a process that runs or accepts a task writes nothing if it dies. */
export function useProcessWatch(watched: boolean): void {
  useEffect(() => {
    if (!watched) return undefined;
    watchers += 1;
    if (watchers === 1) timer = setInterval(poll, POLL_MS);
    return () => {
      watchers -= 1;
      if (watchers === 0) clearInterval(timer);
    };
  }, [watched]);
}
