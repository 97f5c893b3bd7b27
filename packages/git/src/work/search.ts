// Finds the one place that holds a task's work.
import type { WorkQuery } from '@vibe/board/internal';
import { choosePlace, commitToRework, expectsCode, type PlaceChoice } from '@vibe/core/internal';
import { candidateOf, candidatesFor, claimedCheckout, placeOfBranch } from './candidates.ts';
import { notIn, type WorkContext } from './context.ts';
import { includes, measure, type Measured } from './measure.ts';

/** The place of a task's work. With `isSettled`, the caller has said which one counts. */
export interface Found extends PlaceChoice<Measured> {
  isSettled: boolean;
}

/** Drops each place whose work another has too. Of two that have the same, the first stays. */
function withoutCopies(places: Measured[]): Measured[] {
  const counts = (place: Measured): boolean => place.holds === 'unmerged' && place.tie === 'own';
  return places.filter(
    (place, index) =>
      place.holds !== 'unmerged' ||
      !places.some(
        (other, otherIndex) =>
          other !== place &&
          counts(other) &&
          includes(other, place) &&
          (!counts(place) || otherIndex < index || !includes(place, other)),
      ),
  );
}

/** Whether a task's work must be in some other clone, given that this one has none of it. */
function isElsewhere(context: WorkContext): boolean {
  const { task, record } = context;
  if (task.branch) return !placeOfBranch(context, task.branch);
  if (record) return false;
  return Boolean(commitToRework(task) ?? (task.claim?.worktree && !claimedCheckout(context)));
}

/** Looks for a task's work in a clone. Null if the clone has no commit, or the work is in another. */
export async function searchWork(context: WorkContext, query: WorkQuery): Promise<Found | null> {
  const { trees, task, record, base, refs } = context;
  const measured: Measured[] = [];
  for (const candidate of await candidatesFor(context, query))
    measured.push(await measure(context, candidate, query.files ?? []));
  const [first, ...others] = withoutCopies(measured);
  if (!first) return null;

  let choice = choosePlace([first, ...others]);
  const chosen = measured.find(({ branch }) => branch === query.branch);
  const isSettled =
    chosen !== undefined && (chosen.holds === 'unmerged' || choice.place.holds !== 'unmerged');
  if (isSettled) {
    const rivals = [choice.place, ...choice.rivals].filter(
      (one) =>
        one !== chosen && one.tie !== 'stray' && one.holds === 'unmerged' && !includes(chosen, one),
    );
    choice = { place: chosen, rivals };
  }
  const { place } = choice;
  if (place.holds === 'nothing' && isElsewhere(context)) return null;

  // An agent that hands in a task which it never claimed did the work first, and added the task afterwards.
  const wasNeverClaimed = !record && !task.workSince && expectsCode(task.type);
  if (place.holds === 'nothing' && wasNeverClaimed && query.byAgent && query.isForReview)
    choice.place = await measure({ ...context, takesOlderChanges: true }, place, []);

  // Work that is all on the base may have been committed from some other checkout.
  const baseTip = refs.branches.get(base ?? '');
  const commits = place.holds === 'on-base' ? place.onBase.map(({ sha }) => sha) : [];
  if (baseTip && (await notIn(trees, commits, [place.head])).length > 0)
    choice.place = await measure(context, candidateOf({ branch: base, head: baseTip }, 'own'), []);
  return { ...choice, isSettled };
}
