// Who a call counts as. The server decides that, whatever the caller says.
import type { JobName } from '@vibe/board/internal';
import { authorOf, Refusal, runName } from '@vibe/core/internal';
import type { SqlStore } from '@vibe/store-sql';
import { carrierAs, carrierOf, isSame } from './queue/carriers.ts';
import { heldJob } from './queue/jobs.ts';
import type { TeamRequest, TeamCaller } from './request.ts';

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
  visitor: TeamCaller,
  said: string | undefined,
  call: { input: unknown; writes: boolean; writesForJobs?: readonly JobName[] },
): Promise<TeamRequest['author']> {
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
  const job =
    jobId &&
    said === undefined &&
    call.writesForJobs &&
    (await store.read((view) => heldJob(view, jobId, visitor)));
  if (job && call.writesForJobs?.includes(job.operation) && taskIn(call.input) === job.task)
    return { name: job.by, agent: job.agent };
  return { name: authorOf(name, said), agent: agent || said !== undefined };
}
