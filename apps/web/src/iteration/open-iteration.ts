import { navigate } from '../view/address.ts';

/** Goes to a task's iteration: its latest run unless `of` names another, at a page if one is given. */
export function openIteration(id: string, place: { of?: string; page?: string } = {}): void {
  navigate({ screen: 'iteration', at: id, task: undefined, ...place });
}
