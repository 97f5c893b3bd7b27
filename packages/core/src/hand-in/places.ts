// Decides which of a clone's checkouts and branches holds a task's work.
import { Refusal } from '../refusal.ts';
import { actionTerm, inputTerm, remedyOf } from '../remedy.ts';

/** A checkout or a branch that may hold a task's work. */
export interface WorkPlace {
  /** How a message names the place. */
  label: string;
  branch: string | null;
  /**
   * How it is tied to the task.
   * - `own`: the task was claimed there, names it, or is named by its commits.
   * - `likely`: it appeared or was used since the claim, and is no other task's.
   * - `stray`: it is a person's checkout, and the task was given another.
   */
  tie: 'own' | 'likely' | 'stray';
  /** What it has of the task: code that the base lacks, only commits that the base has, or nothing. */
  holds: 'unmerged' | 'on-base' | 'nothing';
  /** Whether it is the clone's main checkout, where a stray file may be all that changed. */
  isMainCheckout: boolean;
}

/** The place that has a task's work, and those that seem to have some too. */
export interface PlaceChoice<Place> {
  place: Place;
  rivals: Place[];
}

/**
 * Picks the place of a task's work. `places` is not empty, and starts with the one that the task was given.
 * A place that is only likely counts if none of the task's own holds anything, or if that is the main checkout.
 */
export function choosePlace<Place extends WorkPlace>(
  places: readonly [Place, ...Place[]],
): PlaceChoice<Place> {
  const placesWith = (tie: WorkPlace['tie'], holds: WorkPlace['holds']): Place[] =>
    places.filter((candidate) => candidate.tie === tie && candidate.holds === holds);
  const own = placesWith('own', 'unmerged');
  const likely = own.every((candidate) => candidate.isMainCheckout)
    ? placesWith('likely', 'unmerged')
    : [];
  const [place, ...rivals] = [...own, ...likely];
  if (place) return { place, rivals };
  const [onBase] = [...placesWith('own', 'on-base'), ...placesWith('likely', 'on-base')];
  if (onBase) return { place: onBase, rivals: [] };
  return { place: places[0], rivals: placesWith('stray', 'unmerged') };
}

/** The refusal of a hand-in whose work can't be told to be in one place. */
export function ambiguousWork({ place, rivals }: PlaceChoice<WorkPlace>): Refusal {
  const others = rivals.map(({ label }) => label).join(', and in ');
  const branches = [place, ...rivals].flatMap(({ branch }) => branch ?? []).join(' or ');
  const cause =
    place.holds === 'nothing'
      ? `Nothing has changed in ${place.label}, but files have changed in ${others}.`
      : `There is work for this task in ${place.label}, and in ${others}.`;
  return new Refusal(
    'WORK_AMBIGUOUS',
    cause,
    remedyOf`Bring the work together in one place. Or, if only one of them is this task's, give its branch (${branches}) with ${inputTerm('--branch', 'branch')}, both to ${actionTerm('vibe check', 'run_checks')} and to the move to review.`,
  );
}
