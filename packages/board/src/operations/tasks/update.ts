import { inputTerm, LIMITS, Refusal, remedyOf, shortId } from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { CloneCall } from '../../calls/clone-call.ts';
import type { SavedMove } from '../../calls/git-facts.ts';
import { needsClone } from '../../modes.ts';
import { operation, type Gathered, type Rehearse } from '../../operation.ts';
import { listCommits } from '../../views/commits.ts';
import type { TaskResult } from '../../views/task-view.ts';
import { inputs } from '../inputs.ts';
import { readTask, readTasks } from '../review/clone-queries.ts';
import { branchForClaim } from '../review/commit.ts';
import {
  finishMoves,
  gatherMoves,
  isJudgedByWork,
  type GatheredMoves,
  type WorkMove,
} from '../review/hand-in.ts';
import { checkCombination, editInput, type Edit } from './change.ts';
import {
  giveWorktree,
  planWorktree,
  worktreeInputs,
  type InWorktree,
  type PlannedClaim,
} from './claim-worktree.ts';
import { editResult, prepareEdit } from './edit.ts';
import { withProjectPaths } from './paths.ts';

type EditOfTask = Edit & { id: string };

/** The first phase of some edits: asks git about the work of each task that they move to review or done. */
async function gatherEdits(
  edits: readonly EditOfTask[],
  clone: CloneCall,
  rehearse: Rehearse,
  input: Gathered['input'],
): Promise<GatheredMoves> {
  for (const edit of edits) checkCombination(edit);
  const judged = edits.filter(isJudgedByWork);
  const ids = judged.map(({ id }) => id);
  const { tasks } = ids.length > 0 ? await clone.read(readTasks, { ids }) : { tasks: [] };
  const moves = tasks.map((task, index): WorkMove => ({ task, edit: judged[index] as Edit }));
  return gatherMoves(moves, clone, rehearse, input);
}

/** The third phase of some edits: the git work that follows their moves. Whatever fails here is a notice. */
async function finishEdits(
  gathered: GatheredMoves,
  saved: SavedMove[],
  clone: CloneCall,
  edits: readonly Edit[],
): Promise<void> {
  await finishMoves(gathered, clone);
  for (const { move, task } of saved) {
    const namesBranch = edits.some(({ branch }) => branch && branch === task.branch);
    if (move.to === 'in-progress' && namesBranch) await branchForClaim(task, clone);
  }
}

/** What a clone has gathered for an edit, which may be a claim that asks for a worktree. */
type GatheredEdit = GatheredMoves | (PlannedClaim & { wasClaimed: boolean });

function checkIsClaim({ status = 'in-progress', release, discardReason, restore }: Edit): void {
  if (status === 'in-progress' && !release && !restore && discardReason === undefined) return;
  throw new Refusal(
    'E_USAGE',
    'A worktree comes with a claim, and this edit moves the task elsewhere.',
    remedyOf`Leave out ${inputTerm('--worktree', 'worktree')}, or the move.`,
  );
}

/** Edits a task. */
export const updateTask = operation({
  description:
    'Edit a task or move it. Status in-progress claims it. Status review hands it in, through the gates. Inputs left out stay as they are.',
  access: 'agent',
  place: 'server',
  input: () => z.extend(editInput(), worktreeInputs()),
  async gather(
    { worktree, timeoutSec: _timeoutSec, ...edit },
    clone,
    rehearse,
  ): Promise<GatheredEdit> {
    const paths = withProjectPaths(edit, clone);
    if (!worktree) return gatherEdits([edit], clone, rehearse, paths);
    checkCombination(edit);
    checkIsClaim(edit);
    const task = await readTask(edit.id, clone);
    const planned = await planWorktree({ workspace: edit.workspace ?? task.workspace }, clone);
    const input = { ...paths, ...planned.input, status: 'in-progress' };
    return { ...planned, input, wasClaimed: task.claim !== null };
  },
  async run(
    { id, worktree, timeoutSec: _timeoutSec, ...edit },
    call,
  ): Promise<TaskResult & InWorktree> {
    if (worktree) throw needsClone(call.mode);
    return editResult(id, edit, call);
  },
  async finish(output, clone, { input, gathered, moves }) {
    if (!('planner' in gathered)) {
      await finishEdits(gathered, moves, clone, [input]);
      return listCommits(output, clone);
    }
    const { planner, wasClaimed } = gathered;
    const { task } = output;
    const release = wasClaimed
      ? undefined
      : (): Promise<unknown> => clone.write(updateTask, { id: task.id, release: true });
    const inWorktree = await giveWorktree(task, planner, clone, {
      timeoutSec: input.timeoutSec,
      release,
    });
    return listCommits({ ...output, ...inWorktree }, clone);
  },
});

function checkEdits(edits: readonly Edit[]): void {
  if (edits.length > LIMITS.edits) {
    throw new Refusal(
      'E_TOO_LARGE',
      `One write takes at most ${LIMITS.edits} edits.`,
      'Send them in parts.',
    );
  }
  if (edits.some(({ dryRun }) => dryRun)) {
    throw new Refusal(
      'E_USAGE',
      'dryRun applies to all the edits or to none.',
      'Give it beside edits.',
    );
  }
}

/** Edits many tasks at once. */
export const updateTasks = operation({
  description: 'Edit many tasks in one write. If one edit is refused, none is saved.',
  access: 'agent',
  place: 'server',
  input: () =>
    z.strictObject({
      edits: z.array(editInput()).check(z.describe('Up to 500, each like an edit of one task')),
      allowSecrets: inputs.allowSecrets,
      dryRun: inputs.dryRun,
    }),
  gather({ edits }, clone, rehearse, raw) {
    checkEdits(edits);
    const withPaths = (raw.edits as Edit[]).map((edit) => ({
      ...edit,
      ...withProjectPaths(edit, clone),
    }));
    return gatherEdits(edits, clone, rehearse, { edits: withPaths });
  },
  async run({ edits }, call) {
    checkEdits(edits);
    const work: [string, Awaited<ReturnType<typeof prepareEdit>>][] = [];
    for (const { id, ...edit } of edits) work.push([id, await prepareEdit(id, edit)]);
    const done = await call.write(async (writer) => {
      const results = [];
      for (const [id, apply] of work) {
        const result = await apply(writer, call).catch((error: unknown) => {
          if (!(error instanceof Refusal) || work.length === 1) throw error;
          throw Refusal.of({
            ...error.toPortable(),
            message: `Nothing was saved, because of ${shortId(id)}: ${error.message}`,
          });
        });
        results.push(result);
      }
      return results;
    });
    return {
      updated: done.filter(({ writes }) => writes.length > 0).map(({ id }) => id),
      writes: done.flatMap(({ writes }) => writes),
    };
  },
  async finish(output, clone, { input, gathered, moves }) {
    await finishEdits(gathered, moves, clone, input.edits);
    return output;
  },
});
