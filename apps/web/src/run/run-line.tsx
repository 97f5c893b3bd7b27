import { hasRunner, type RunBrief } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { useProcessWatch } from '../api/watch-process.ts';
import { RunStatusIcon } from './status-badges.tsx';
import { placeOf, runStatusDisplay } from './status-display.ts';

/** A run in one line: its workflow, and the role at work or else its status. */
export function RunLine({ run }: { run: RunBrief }): ReactNode {
  useProcessWatch(hasRunner(run));
  const display = runStatusDisplay(run);
  return (
    <span className="flex min-w-0 items-center gap-1.5 text-xs">
      <RunStatusIcon display={display} />
      <span className="min-w-4 shrink-[99] truncate text-soft">{run.workflow}</span>{' '}
      <span className="truncate font-medium">
        {run.outcome === 'running' ? placeOf(run) : display.word}
      </span>
    </span>
  );
}
