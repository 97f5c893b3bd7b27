import type { Preview, TaskDetail } from '@vibe/board/internal';
import { isClosed, originOf, otherCode, type Verification } from '@vibe/core/internal';
import { contains, isVibeWorktree, locateRepo, tipOf } from '@vibe/git';
import type { Machine } from '../machine.ts';
import { handInOf } from '../review/hand-in.ts';
import { inPreview } from './preview.ts';

/** Serves a task's work with the `preview` setting. */
export type OpenPreview = (task: TaskDetail) => Promise<Preview>;

/** Where to look at a task's work. */
export interface PageToOpen {
  url: string;
  /** The tree of the code that is served there, as far as that is known. */
  tree?: string;
  /** The finding to report if the URL may not serve the task's work. */
  mismatch?: Verification['findings'][number];
}

/** Whether a branch has commits that a checkout lacks. */
const hasCommitsApart = async (checkout: string, branch: string): Promise<boolean> =>
  !(await contains(checkout, 'HEAD', (await tipOf(checkout, branch)) ?? 'HEAD'));

/**
 * The URL at which a task's own work can be seen. One that the caller gave (`isExplicit`) is taken
 * to serve it. The task's own URL is taken to serve the person's checkout, so work that differs
 * from that is served in a preview.
 */
export async function resolvePageUrl(
  machine: Machine,
  task: TaskDetail,
  { url, isExplicit }: { url: string; isExplicit: boolean },
  openPreview: OpenPreview,
): Promise<PageToOpen> {
  const work = machine.git?.work;
  if (!work || isClosed(task.status)) return { url };
  const { handIn, missing } = await handInOf(machine, task);
  const mismatch = otherCode(handIn?.branch ?? task.branch ?? 'its hand-in');
  if (isExplicit || !originOf(url) || (!handIn && !missing)) return { url, tree: handIn?.tree };

  const { worktree, main } = work.repo;
  const served = (isVibeWorktree(worktree) && main && locateRepo(main)) || work.repo;
  const tree = await work.withTrees('temporary', (trees) => trees.ofCheckout(served));
  const isApart = handIn?.branch && (await hasCommitsApart(served.worktree, handIn.branch));
  if (!missing && !isApart && (!handIn?.commit || tree === handIn.tree))
    return { url, tree: handIn?.tree };
  if (missing || !machine.config().preview?.trim()) return { url, tree, mismatch };
  const { port } = new URL((await openPreview(task)).url);
  return { url: inPreview(url, Number(port)), tree: handIn?.tree };
}
