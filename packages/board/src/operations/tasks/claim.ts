import {
  cycleNotices,
  decideDispatch,
  isReady,
  LOG_KINDS,
  NO_PROGRESS,
  type Change,
  type TaskState,
  type Wait,
} from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { CloneCall } from '../../calls/clone-call.ts';
import type { StoreCall } from '../../calls/store-call.ts';
import { needsClone } from '../../modes.ts';
import { operation } from '../../operation.ts';
import type { Filter, StoreView } from '../../store.ts';
import { listCommits } from '../../views/commits.ts';
import { Neighbours } from '../../views/family.ts';
import { notifyOverruled } from '../../views/overruled.ts';
import {
  briefActivity,
  detailOf,
  RECENT_ACTIVITY,
  resultOf,
  type TaskDetail,
} from '../../views/task-view.ts';
import { surveyOf, type Scope } from '../dispatch/survey.ts';
import { flag, inputs, list } from '../inputs.ts';
import {
  giveWorktree,
  planWorktree,
  worktreeInputs,
  type InWorktree,
  type PlannedClaim,
} from './claim-worktree.ts';
import { updateTask } from './update.ts';

/** The task that the caller would claim next, other than those in `except`. */
export async function firstReady(
  view: StoreView,
  filter: Filter & { unattended?: boolean },
  call: StoreCall,
  except: readonly string[] = [],
): Promise<TaskState | undefined> {
  const { name } = await call.actor();
  const now = call.now();
  // The first few candidates nearly always hold a ready one, so pages start small.
  for (let offset = 0, limit = 16; ; offset += limit, limit = Math.min(limit * 4, 4096)) {
    const page = await view.find({ ...filter, claimableAt: now, order: 'claim', offset, limit });
    const neighbours = await Neighbours.of(view, page);
    for (const task of page) {
      if (except.includes(task.id) || !isReady(task, neighbours.family(task), name, now)) continue;
      if (!filter.unattended || (await call.hasConsent(view, task.id))) return task;
    }
    if (page.length < limit) return undefined;
  }
}

/** The answer to a claim. */
export interface Claimed extends InWorktree {
  task: TaskDetail | null;
  next_actions: string[];
  /** If no task is ready, what the first few of the others wait for. */
  waits?: Wait[];
  /** How many timeline entries were left out of the task's activity. */
  timelineEntries?: number;
}

/** Replaces a task's timeline entries with their count, as the summary already says where things stand. */
function withoutTimeline(task: TaskDetail): Pick<Claimed, 'task' | 'timelineEntries'> {
  const kinds: readonly string[] = LOG_KINDS;
  const activity = task.activity.filter(({ kind }) => !kinds.includes(kind));
  const timelineEntries = task.activity.length - activity.length;
  return {
    task: { ...task, activity: activity.slice(-RECENT_ACTIVITY).map(briefActivity) },
    ...(timelineEntries > 0 && { timelineEntries }),
  };
}

/** Gets the task that would be claimed next. A claim with a worktree must know its project first. */
export const peekNextTask = operation({
  description: 'Get the task that would be claimed next.',
  access: 'viewer',
  place: 'server',
  input: () =>
    z.strictObject({ filter: z.custom<Parameters<typeof firstReady>[1]>(), except: list('Ids') }),
  run: ({ filter, except }, call) =>
    call.read(async (view) => ({ task: (await firstReady(view, filter, call, except)) ?? null })),
});

/** Asks git what planning a worktree takes, so that a project which can't have one is refused before the claim. */
async function planNextWorktree(
  filter: Parameters<typeof firstReady>[1],
  clone: CloneCall,
): Promise<Partial<PlannedClaim>> {
  let { workspace } = filter;
  if (clone.mode.kind === 'personal') {
    // The personal board's tasks are in many repos, so the claim is held to that of the next task.
    const { task } = await clone.read(peekNextTask, { filter });
    if (!task) return { input: { worktree: false } };
    workspace = task.workspace ?? undefined;
  }
  const planned = await planWorktree({ workspace }, clone);
  return { ...planned, input: { ...planned.input, workspace } };
}

const MOST_WAITS = 5;

async function whyNoneIsReady(filter: Scope, call: StoreCall): Promise<Pick<Claimed, 'waits'>> {
  const dispatch = { ...filter, id: '', startedAt: '', parallel: 0, unstacked: true };
  const survey = await call.read((view) => surveyOf(view, dispatch, call));
  const { waits } = decideDispatch(dispatch, survey, NO_PROGRESS);
  return waits.length > 0 ? { waits: waits.slice(0, MOST_WAITS) } : {};
}

/** Claims the next task. */
export const claimNextTask = operation({
  description:
    'Claim the ready task of highest priority. No one else gets it. task is null if none.',
  access: 'agent',
  place: 'server',
  input: () =>
    z.strictObject({
      type: inputs.type,
      tags: inputs.withTags,
      unattended: flag('Only tasks that a schedule may run.'),
      workspace: inputs.inWorkspace,
      lease: inputs.lease,
      history: flag("Returns the task's timeline entries too."),
      ...worktreeInputs(),
      dryRun: inputs.dryRun,
    }),
  gather: (
    { type, tags, unattended, workspace, worktree },
    clone,
  ): Promise<Partial<PlannedClaim>> | Partial<PlannedClaim> =>
    worktree
      ? planNextWorktree(
          { type, tags, unattended, workspace: clone.workspaceName(workspace) },
          clone,
        )
      : {},
  async run(
    { type, tags, unattended, workspace, lease, history, worktree },
    call,
  ): Promise<Claimed> {
    if (worktree) throw needsClone(call.mode);
    const filter = { type, tags, unattended, workspace: call.workspaceName(workspace) };
    const task = await call.write(async (writer) => {
      await notifyOverruled(writer, call);
      const next = await firstReady(writer, filter, call);
      if (!next) {
        call.notify(...cycleNotices(await writer.cycles()));
        return null;
      }
      const change: Change = { status: 'in-progress', leaseMs: lease };
      const context = call.facts.awaitsWorktree ? { worktree: undefined } : {};
      await call.apply(writer, next, { kind: 'edit', change }, context);
      return detailOf(writer, next.id, call, true);
    });
    if (!task) return { task: null, next_actions: [], ...(await whyNoneIsReady(filter, call)) };
    return { ...(await resultOf(task, call)), ...(!history && withoutTimeline(task)) };
  },
  async finish(claimed, clone, { input, gathered: { planner } }) {
    const { task } = claimed;
    if (task) await clone.team?.fetchFiles(task);
    if (!task || !planner) return listCommits(claimed, clone);
    const release = () => clone.write(updateTask, { id: task.id, release: true });
    const inWorktree = await giveWorktree(task, planner, clone, {
      timeoutSec: input.timeoutSec,
      release,
    });
    return listCommits({ ...claimed, ...inWorktree }, clone);
  },
});
