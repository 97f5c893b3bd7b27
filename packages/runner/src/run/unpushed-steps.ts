import { inputTerm, Refusal, remedyOf, type Run } from '@vibe/core/internal';
import { contains, localTip, remoteTrackingRef } from '@vibe/git';

/** Refuses to go on with a run while a step that counts as finished is only in another clone. */
export async function checkStepsHere(root: string, { branch, steps, since }: Run): Promise<void> {
  const last = steps.slice(since).findLast(({ unpushed }) => unpushed);
  if (!branch || !last?.unpushed) return;
  const tip = (await localTip(root, branch)) ?? (await remoteTrackingRef(root, branch));
  if (tip && (await contains(root, tip, last.unpushed))) return;
  throw new Refusal(
    'GIT_SYNC_FAILED',
    `The work of its step ${last.role} could not be pushed, and is only in the clone that did it.`,
    remedyOf`In that clone, run git push origin ${last.unpushed}:refs/heads/${branch}. Or resume with ${inputTerm('--from start', 'from', 'start')}.`,
  );
}
