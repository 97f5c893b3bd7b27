import { Refusal, runName } from '@vibe/core/internal';
import type { Orphan, QueuedJob } from '@vibe/team';
import type { WorkerBoard } from './worker.ts';

/** The run that a job is to take over, if it is such a job. */
export const orphanOf = ({ input }: QueuedJob): Orphan | undefined =>
  'orphan' in input ? (input as unknown as Orphan) : undefined;

/** Goes on with a run whose worker is gone. One that can't go on is interrupted, which puts it in the inbox. */
export async function takeOver(
  local: WorkerBoard,
  { id, orphan: runId, scheduled, deaths }: Orphan,
): Promise<void> {
  const board = local.as();
  const runner = await local.runner();
  let reason = `${deaths} workers were lost while they carried it, so no other has taken it.`;
  try {
    if (!deaths) {
      await runner.catchUp((await board.getTask({ id })).task);
      return await runner.takeOver(id, runId, scheduled);
    }
  } catch (error) {
    const { message, suggestion } = Refusal.from(error);
    reason = `Its worker is gone, and the next could not go on. ${message} ${suggestion}`;
  }
  // Only the clone that holds a run can interrupt it, so take it over first.
  await board.advanceRun({ id, runId, input: { kind: 'resume', from: 'current' }, takeOver: true });
  await local.as(runName(runId)).advanceRun({ id, runId, input: { kind: 'interrupt', reason } });
}
