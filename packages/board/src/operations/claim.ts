import { cycleNotices, isReady, LOG_KINDS, Refusal, type Change, type TaskState } from '@vibe/core';
import * as z from 'zod/mini';
import type { Call } from '../call.ts';
import { findTask } from '../find-task.ts';
import { operation } from '../operation.ts';
import type { WorktreePlan } from '../repo.ts';
import type { Filter, StoreView } from '../store.ts';
import { Neighbours } from '../views/family.ts';
import {
  briefly,
  detailOf,
  RECENT_ACTIVITY,
  resultOf,
  type TaskDetail,
} from '../views/task-view.ts';
import { requireRepo } from './commit.ts';
import { flag, inputs, list } from './inputs.ts';

/** The task that the caller would claim next, other than those in `except`. */
export async function firstReady(
  view: StoreView,
  filter: Filter & { unattended?: boolean },
  call: Call,
  except: readonly string[] = [],
): Promise<TaskState | undefined> {
  const [{ name }, now] = [await call.actor(), call.now()];
  // The first few candidates nearly always hold a ready one, so pages start small.
  for (let offset = 0, limit = 16; ; offset += limit, limit = Math.min(limit * 4, 4096)) {
    const page = await view.find({ ...filter, claimableAt: now, order: 'claim', offset, limit });
    const near = await Neighbours.of(view, page);
    for (const task of page) {
      if (except.includes(task.id) || !isReady(task, near.family(task), name, now)) continue;
      if (!filter.unattended || (await call.hasConsent(view, task.id))) return task;
    }
    if (page.length < limit) return undefined;
  }
}

/** The answer to a claim. */
export interface Claimed {
  task: TaskDetail | null;
  next_actions: string[];
  /** How many timeline entries were left out of the task's activity. */
  timelineEntries?: number;
  /** The path of the task's worktree, if one was asked for. */
  worktree?: string;
}

/** The summary says where things stand, so the timeline is only counted. */
function withoutTimeline(task: TaskDetail): Pick<Claimed, 'task' | 'timelineEntries'> {
  const kinds: readonly string[] = LOG_KINDS;
  const activity = task.activity.filter(({ kind }) => !kinds.includes(kind));
  const timelineEntries = task.activity.length - activity.length;
  return {
    task: { ...task, activity: activity.slice(-RECENT_ACTIVITY).map(briefly) },
    ...(timelineEntries > 0 && { timelineEntries }),
  };
}

/** Gets the task that would be claimed next. It is for the runner, which must know its project first. */
export const peekNextTask = operation({
  description: 'Get the task that would be claimed next.',
  input: () =>
    z.strictObject({ filter: z.custom<Parameters<typeof firstReady>[1]>(), except: list('Ids') }),
  run: ({ filter, except }, call) =>
    call.read(async (view) => ({ task: (await firstReady(view, filter, call, except)) ?? null })),
});

/** Makes a claim's worktree. If git can't, the task is given back and the claim is refused. */
export async function makeWorktree(
  plan: WorktreePlan,
  giveBack: () => Promise<unknown>,
): Promise<void> {
  try {
    await plan.make();
  } catch (error) {
    await giveBack();
    const { message, suggestion } = Refusal.from(error);
    throw new Refusal('GIT_WORKTREE_FAILED', `${message} The task is back in todo.`, suggestion);
  }
}

/** Claims the next task. */
export const claimNextTask = operation({
  description:
    'Claim the ready task of highest priority. No one else gets it. task is null if none.',
  input: () =>
    z.strictObject({
      type: inputs.type,
      tags: inputs.withTags,
      unattended: flag('Only tasks that may run unattended'),
      workspace: inputs.inWorkspace,
      lease: inputs.lease,
      history: flag('Give the timeline too'),
      worktree: flag('Make a git worktree and branch for it, and give the path'),
      dryRun: inputs.dryRun,
    }),
  async run(
    { type, tags, unattended, workspace, lease, history, worktree },
    call,
  ): Promise<Claimed> {
    const filter = { type, tags, unattended, workspace: call.workspaceName(workspace) };
    if (worktree && call.parts.projectAt) {
      // Git is asked outside the lock, so the repo has to be settled before it is taken.
      const next = await call.read((view) => firstReady(view, filter, call));
      if (!next) return { task: null, next_actions: [] };
      filter.workspace = next.workspace ?? undefined;
    }
    const planner = worktree
      ? await requireRepo(call.projectOf(filter), 'GIT_WORKTREE_FAILED').worktreePlanner()
      : undefined;
    const claimed = await call.write(async (writer) => {
      const next = await firstReady(writer, filter, call);
      if (!next) {
        call.notify(...cycleNotices(await writer.cycles()));
        return undefined;
      }
      const plan = planner?.(next);
      const change: Change = {
        status: 'in-progress',
        leaseMs: lease,
        set: { branch: plan?.branch, base: plan?.base, startCommit: plan?.startCommit },
      };
      await call.apply(writer, next, { kind: 'edit', change }, plan && { worktree: plan.key });
      return { task: await detailOf(writer, next.id, call, true), plan, oldBranch: next.branch };
    });
    if (!claimed) return { task: null, next_actions: [] };

    const { task, plan, oldBranch } = claimed;
    const change: Change = { release: true, set: { branch: oldBranch } };
    if (plan && !call.dryRun) {
      await makeWorktree(plan, () =>
        call.write(async (writer) =>
          call.apply(writer, await findTask(writer, task.id), { kind: 'edit', change }),
        ),
      );
      await call.projectOf(task).repo?.trackClaim(task, true);
    }
    return {
      ...(await resultOf(task, call)),
      ...(!history && withoutTimeline(task)),
      ...(plan && { worktree: plan.path }),
    };
  },
});
