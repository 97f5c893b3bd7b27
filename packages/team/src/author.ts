// Who a call counts as. The server decides that, whatever the caller says.
import type { OperationName } from '@vibe/board';
import { authorOf, Refusal, runName } from '@vibe/core';
import type { SqlStore } from '@vibe/store-sql';
import { carrierAs, carrierOf, isSame } from './queue/carriers.ts';
import { heldJob, type JobName } from './queue/jobs.ts';
import type { Visit, Visitor } from './visit.ts';

/** The writes that a worker makes in the name of whoever queued its job. */
const ON_BEHALF: Partial<Record<JobName, OperationName[]>> = {
  acceptTask: ['advanceAccept', 'recordAcceptance'],
  startRun: ['beginRun'],
  resumeRun: ['advanceRun'],
  updateBranch: ['requestChanges', 'beginRun'],
  runChecks: ['recordChecks'],
  verifyTask: ['recordVerification'],
};

/** The task that a call is about, or null if it makes one. */
function taskIn(input: unknown): unknown {
  const { id, target } = (input ?? {}) as {
    id?: unknown;
    target?: { id?: unknown; create?: unknown };
  };
  return id ?? target?.id ?? (target?.create ? null : undefined);
}

/** The author of a call by a visitor who says that they are the agent `said`, if any. */
export async function authorFor(
  store: SqlStore,
  visitor: Visitor,
  said: string | undefined,
  call: { name: string; input: unknown; writes: boolean },
): Promise<Visit['author']> {
  const { name, agent, job: jobId, facts } = visitor;
  // A run writes under its own name, and only from where it is carried.
  const carrier =
    said?.startsWith(runName('')) && (await store.read((view) => carrierOf(view, said)));
  if (carrier && call.writes && facts?.worker && !isSame(carrier, carrierAs(visitor)))
    throw new Refusal(
      'RUN_ACTIVE',
      'Another worker has taken this run over.',
      'Leave it to that one.',
    );
  if (said && carrier && carrier.name === name) return { name: said, agent: true };
  const mayBe =
    jobId &&
    said === undefined &&
    Object.values(ON_BEHALF)
      .flat()
      .some((one) => one === call.name);
  const job = mayBe && (await store.read((view) => heldJob(view, jobId, visitor)));
  if (
    job &&
    ON_BEHALF[job.operation]?.some((one) => one === call.name) &&
    taskIn(call.input) === job.task
  )
    return { name: job.by, agent: job.agent };
  return { name: authorOf(name, said), agent: agent || said !== undefined };
}
