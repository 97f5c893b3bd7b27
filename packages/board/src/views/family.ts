import { groupBy, inheritsBlockers, waitOf, type Link, type TaskState } from '@vibe/core/internal';
import type { StoreView } from '../store.ts';

/** The links of some tasks, with the tasks at their other ends. */
export class Neighbours {
  readonly #tasks: Map<string, TaskState>;
  readonly #incoming: Map<string, Link[]>;

  private constructor(tasks: Map<string, TaskState>, links: readonly Link[]) {
    this.#tasks = tasks;
    this.#incoming = groupBy(links, ({ to }) => to);
  }

  /** Loads the neighbours and all the ancestors of `tasks`, in a few queries for any number. */
  static async of(view: StoreView, tasks: readonly TaskState[]): Promise<Neighbours> {
    const links = await view.links(tasks.map(({ id }) => id));
    const known = new Map(tasks.map((task) => [task.id, task]));
    const requested = new Set(known.keys());
    let wanted = links.flatMap(({ from, to }) => [from, to]);
    while (wanted.length > 0) {
      const fresh = wanted.filter((id) => !requested.has(id) && requested.add(id));
      const found = [...(await view.tasks(fresh)).values()];
      for (const task of found) known.set(task.id, task);
      wanted = found.flatMap(({ parent }) => parent ?? []);
    }
    const neighbours = new Neighbours(known, links);
    const inherited = tasks
      .flatMap((task) => neighbours.#inherited(task))
      .filter((id) => !requested.has(id));
    for (const [id, task] of await view.tasks([...new Set(inherited)])) known.set(id, task);
    return neighbours;
  }

  isDeleted(id: string): boolean {
    return this.#tasks.get(id)?.deleted ?? false;
  }

  /** The tasks with these ids that exist and are not deleted. */
  existing(ids: readonly string[]): TaskState[] {
    return ids.flatMap((id) => this.#tasks.get(id) ?? []).filter(({ deleted }) => !deleted);
  }

  /** The tasks that state a link of this kind to the task. */
  pointingAt(id: string, kind: Link['kind']): TaskState[] {
    const links = this.#incoming.get(id) ?? [];
    return this.existing(links.filter((link) => link.kind === kind).map(({ from }) => from));
  }

  /** The tasks that decide whether this one is ready. */
  family(task: TaskState): Record<'blockers' | 'children' | 'ancestors', TaskState[]> {
    return {
      blockers: this.existing([...task.blockedBy, ...this.#inherited(task)]),
      children: this.pointingAt(task.id, 'parent'),
      ancestors: this.#ancestors(task),
    };
  }

  #inherited(task: TaskState): string[] {
    return inheritsBlockers(task)
      ? this.#ancestors(task).flatMap(({ blockedBy }) => blockedBy)
      : [];
  }

  #ancestors(task: TaskState): TaskState[] {
    const ancestors = new Set<TaskState>();
    const parentOf = ({ parent }: TaskState) => this.existing(parent ? [parent] : [])[0];
    for (
      let ancestor = parentOf(task);
      ancestor && !ancestors.has(ancestor);
      ancestor = parentOf(ancestor)
    )
      ancestors.add(ancestor);
    return [...ancestors];
  }
}

/** The links reached from `start` by repeatedly taking the step that a link allows. */
async function walkLinks(
  view: StoreView,
  start: readonly string[],
  step: (link: Link) => [string, string] | null,
): Promise<Link[]> {
  const seen = new Set(start);
  const found: Link[] = [];
  for (let frontier = new Set(start); frontier.size > 0;) {
    const next = new Set<string>();
    for (const link of await view.links([...frontier])) {
      const [source, target] = step(link) ?? [];
      if (!source || !target || !frontier.has(source)) continue;
      found.push(link);
      if (!seen.has(target)) next.add(target);
      seen.add(target);
    }
    frontier = next;
  }
  return found;
}

/** Loads the links that `decide` needs to judge a task's new parent or blockers. */
export async function linksToValidate(
  view: StoreView,
  id: string,
  parent: string | null | undefined,
  blockers: readonly string[],
): Promise<Link[]> {
  if (!parent && blockers.length === 0) return [];
  const upward = ({ from, kind, to }: Link): [string, string] | null =>
    kind === 'parent' ? [from, to] : null;
  return [
    ...(await walkLinks(view, [id, ...blockers], waitOf)),
    ...(await walkLinks(view, parent ? [parent] : [], upward)),
  ];
}
