import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomId } from '@vibe/board/internal';
import { Refusal } from '@vibe/core/internal';
import { worktreeKey } from '@vibe/git';
import type { Machine } from '../machine.ts';
import { reapIfKilled } from '../process/reaper.ts';
import { ProcessTree } from '../process/tree.ts';
import { RunFolder } from './run-folder.ts';

/** A reader takes a run's lock for an instant to see whether it is free. */
const PATIENCE_MS = 300;

/**
 * Runs `work` as the one process that carries a run, after ending whatever an earlier one left
 * running. `work` is given the mark for its own processes. Unless told to `keep` it, the run's folder
 * goes afterwards.
 */
export async function holding<T>(
  machine: Machine,
  id: string,
  {
    keep,
    patienceMs = PATIENCE_MS,
    signal,
  }: { keep: boolean | (() => boolean); patienceMs?: number; signal?: AbortSignal },
  work: (mark: string) => Promise<T>,
): Promise<T> {
  const deadline = performance.now() + patienceMs;
  let unlock = machine.lockRun(id);
  for (; !unlock && performance.now() < deadline; unlock = machine.lockRun(id))
    await sleep(20, null, { signal });
  if (!unlock) {
    const remedy = 'Follow it with vibe runs <task id>, or end it with vibe abort <task id>.';
    throw new Refusal('RUN_ACTIVE', 'Another process is carrying this run.', remedy);
  }
  // Another clone on this machine may have taken the run over, and its processes are its own.
  const ours = `${id}.${worktreeKey(machine.dir)}.`;
  const mark = `${ours}${randomId(4)}`;
  const callOff = reapIfKilled(mark);
  try {
    await new ProcessTree(ours).end();
    return await work(mark);
  } finally {
    callOff();
    unlock();
    if (!(typeof keep === 'boolean' ? keep : keep()))
      fs.rmSync(new RunFolder(machine, id).path, { recursive: true, force: true });
  }
}
