// Records the state of a checkout when a task is claimed in it, and when the task leaves it.
import type { WorkTask } from '@vibe/board/internal';
import { isClosed, isUnfinished } from '@vibe/core/internal';
import { linkedWorktrees, locateRepo, type RepoLocation } from '../locate.ts';
import { git } from '../run.ts';
import { withoutBoardData } from '../snapshots.ts';
import { Trees } from '../trees.ts';
import { worktreeKey } from '../worktrees.ts';
import { isHeld, type CheckoutState, type ClaimLog, type ClaimRecord } from './claim-log.ts';
import { baseOf } from './context.ts';
import type { SettingsSource } from './held-settings.ts';
import { checkoutId, isVibeWorktree, readRefs, type Refs } from './survey.ts';

/** What tracking a claim works with. */
export interface TrackSources {
  repo: RepoLocation;
  boardPath: string;
  log: ClaimLog;
  settings: SettingsSource;
}

/** The clone's checkouts, found by reading files. */
function checkoutsOf(repo: RepoLocation): RepoLocation[] {
  const folders = new Set([repo.worktree, repo.main ?? [], linkedWorktrees(repo)].flat());
  return [...folders].flatMap((folder) => {
    try {
      const location = locateRepo(folder);
      return location?.worktree === folder ? location : [];
    } catch {
      // Its repo has been moved.
      return [];
    }
  });
}

/** A checkout as it is now. A clean one costs one process. */
async function stateOf(
  { boardPath, log }: TrackSources,
  checkout: RepoLocation,
): Promise<Omit<CheckoutState, 'baseTip'>> {
  const status =
    'status --porcelain=v2 --branch --no-ahead-behind --untracked-files=normal -z --'.split(' ');
  const listed = await git(checkout.worktree, [...status, ...withoutBoardData(boardPath)], {
    env: { GIT_OPTIONAL_LOCKS: '0' },
  });
  const lines = listed.split('\0').filter(Boolean);
  const header = (name: string): string | null =>
    lines.flatMap((line) => new RegExp(`^# branch\\.${name} ([^(].*)`).exec(line)?.[1] ?? [])[0] ??
    null;
  const head = header('oid');
  const state = { at: Date.now(), head, branch: header('head') };
  if (head && lines.every((line) => line.startsWith('# '))) return { ...state, files: head };
  log.prepare();
  const options = { boardPath, aside: log.objects, writes: 'aside' } as const;
  return {
    ...state,
    files: await Trees.with(checkout, options, (trees) => trees.ofCheckout(checkout)),
  };
}

function newRecord(
  { repo, log, settings }: TrackSources,
  task: WorkTask,
  checkout: RepoLocation,
  { branch }: Pick<CheckoutState, 'branch'>,
  refs: Refs,
): ClaimRecord {
  const current = log.baseOf(branch, checkoutId(checkout)) ?? branch;
  // A task that has had no branch is for the one that is checked out, wherever it was worked on before.
  const base = baseOf(task.branch ? task : { branch: null, base: null }, undefined, current, refs);
  const ownsEarlierFiles =
    task.workSince !== undefined &&
    task.workSince !== task.claim?.at &&
    (!task.branch || task.branch === branch) &&
    !isVibeWorktree(checkout.worktree, task.id);
  return {
    checkout: checkoutId(checkout),
    home: checkoutId(repo),
    base: base ?? current,
    tips: [...refs.branches].flatMap(([name, tip]) =>
      name === task.branch && name !== base ? [] : tip,
    ),
    branches: [...refs.branches.keys()],
    checkouts: checkoutsOf(repo).map(checkoutId),
    stash: refs.stash,
    settings: settings.text(),
    ...(ownsEarlierFiles && { resumedSince: Date.parse(task.workSince ?? '') }),
    periods: [],
    handedIn: [],
  };
}

async function open(sources: TrackSources, task: WorkTask, known: ClaimRecord | undefined) {
  const { repo, log } = sources;
  const checkouts = checkoutsOf(repo);
  // A run's claim names no checkout: it works where it began.
  const checkout = task.claim?.worktree
    ? checkouts.find(({ worktree }) => worktreeKey(worktree) === task.claim?.worktree)
    : (task.claim?.at !== task.workSince &&
        checkouts.find((candidate) => checkoutId(candidate) === known?.checkout)) ||
      repo;
  if (!checkout) return;
  const earlier = known?.checkout === checkoutId(checkout) ? known : undefined;
  if (earlier && isHeld(earlier)) return;
  const [state, refs] = await Promise.all([stateOf(sources, checkout), readRefs(repo.worktree)]);
  const record = earlier ?? newRecord(sources, task, checkout, state, refs);
  const from = { ...state, baseTip: refs.branches.get(record.base ?? '') ?? null };
  log.write(task.id, { ...record, periods: [...record.periods, { from }] });
  if (state.branch && record.base && isVibeWorktree(checkout.worktree, task.id))
    log.noteBase(state.branch, record.base);
}

async function leave(sources: TrackSources, record: ClaimRecord): Promise<ClaimRecord> {
  const { repo } = sources;
  const checkout = checkoutsOf(repo).find((candidate) => checkoutId(candidate) === record.checkout);
  const [state, refs] = await Promise.all([
    checkout && stateOf(sources, checkout),
    readRefs(repo.worktree),
  ]);
  const baseTip = refs.branches.get(record.base ?? '') ?? null;
  const periods = record.periods.map(({ from, to }) => ({
    from,
    to: to ?? { ...(state ?? from), at: Date.now(), baseTip },
  }));
  return { ...record, periods };
}

/** Brings a task's record in line with its status. With `isClaim`, it has just been claimed. */
export async function trackClaim(
  sources: TrackSources,
  task: WorkTask,
  isClaim: boolean,
): Promise<void> {
  const { log } = sources;
  const record = log.read(task.id);
  const hasRunWorktree = isUnfinished(task.run) && task.run.mode === 'worktree';
  const isClaimed = task.status === 'in-progress' && !hasRunWorktree && !task.partOf;
  if (isClaimed) return isClaim ? open(sources, task, record) : undefined;
  const isOver = isClosed(task.status) || hasRunWorktree;
  if (!record || !(isOver || isHeld(record))) return;
  const left = isHeld(record) ? await leave(sources, record) : record;
  log.write(task.id, isOver ? { ...left, closedAt: Date.now() } : left);
  if (isOver) log.prune(Date.now());
}
