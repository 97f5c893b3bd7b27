import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomId } from '@vibe/board/internal';
import { Refusal, remedyOf } from '@vibe/core/internal';
import { worktreeKey } from '@vibe/git';
import type { Machine } from '../machine.ts';
import { reapIfKilled } from '../process/reaper.ts';
import { ProcessTree } from '../process/tree.ts';
import { RunFolder } from './run-folder.ts';
import { abortTerm, runsTerm } from './terms.ts';

/** How long to wait for the lock, which a reader takes for an instant to see whether it is free. */
const LOCK_WAIT_MS = 300;

/**
 * Runs `work` under a run's lock, after ending any process that an earlier holder left running.
 * `work` is given the tag for its own processes. The run's folder is deleted afterwards, unless
 * `keep` is true.
 */
export async function withRunLock<T>(
  machine: Pick<Machine, 'dir' | 'lockRun'>,
  id: string,
  {
    keep,
    waitMs = LOCK_WAIT_MS,
    signal,
  }: { keep: boolean | (() => boolean); waitMs?: number; signal?: AbortSignal },
  work: (processTag: string) => Promise<T>,
): Promise<T> {
  const deadline = performance.now() + waitMs;
  let unlock = machine.lockRun(id);
  for (; !unlock && performance.now() < deadline; unlock = machine.lockRun(id))
    await sleep(20, null, { signal });
  if (!unlock) {
    const remedy = remedyOf`Follow it with ${runsTerm('<task id>')}, or end it with ${abortTerm('<task id>')}.`;
    throw new Refusal('RUN_ACTIVE', 'Another process is already executing this run.', remedy);
  }
  // Another clone on this machine may have taken the run over, and its processes are its own.
  const tagPrefix = `${id}.${worktreeKey(machine.dir)}.`;
  const processTag = `${tagPrefix}${randomId(4)}`;
  const cancelReaper = reapIfKilled(processTag);
  try {
    await new ProcessTree(tagPrefix).end();
    return await work(processTag);
  } finally {
    cancelReaper();
    unlock();
    if (!(typeof keep === 'boolean' ? keep : keep()))
      fs.rmSync(new RunFolder(machine, id).path, { recursive: true, force: true });
  }
}
