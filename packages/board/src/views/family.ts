import { groupBy, inheritsBlockers, waitOf, type Link, type TaskState } from '@vibe/core/internal';
import type { StoreView } from '../store.ts';

/** Some tasks' links, with the living tasks at their other ends. */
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
    const asked = new Set(known.keys());
    let wanted = links.flatMap(({ from, to }) => [from, to]);
    while (wanted.length > 0) {
      const fresh = wanted.filter((id) => !asked.has(id) && asked.add(id));
      const found = [...(await view.tasks(fresh)).values()];
      for (const task of found) known.set(task.id, task);
      wanted = found.flatMap(({ parent }) => parent ?? []);
    }
    const near = new Neighbours(known, links);
    const inherited = tasks.flatMap((task) => near.#inherited(task)).filter((id) => !asked.has(id));
    for (const [id, task] of await view.tasks([...new Set(inherited)])) known.set(id, task);
    return near;
  }

  isDeleted(id: string): boolean {
    return this.#tasks.get(id)?.deleted ?? false;
  }

  /** Those of the tasks that exist and are not deleted. */
  living(ids: readonly string[]): TaskState[] {
    return ids.flatMap((id) => this.#tasks.get(id) ?? []).filter(({ deleted }) => !deleted);
  }

  /** The tasks that state a link of this kind to the task. */
  pointingAt(id: string, kind: Link['kind']): TaskState[] {
    const links = this.#incoming.get(id) ?? [];
    return this.living(links.filter((link) => link.kind === kind).map(({ from }) => from));
  }

  /** The tasks that decide whether this one is ready. */
  family(task: TaskState): Record<'blockers' | 'children' | 'ancestors', TaskState[]> {
    return {
      blockers: this.living([...task.blockedBy, ...this.#inherited(task)]),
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
    const parentOf = ({ parent }: TaskState) => this.living(parent ? [parent] : [])[0];
    for (let up = parentOf(task); up && !ancestors.has(up); up = parentOf(up)) ancestors.add(up);
    return [...ancestors];
  }
}

/** The links reached from `start` by repeatedly taking the step that a link allows. */
async function follow(
  view: StoreView,
  start: readonly string[],
  step: (link: Link) => [string, string] | null,
): Promise<Link[]> {
  const seen = new Set(start);
  const found: Link[] = [];
  for (let edge = new Set(start); edge.size > 0;) {
    const next = new Set<string>();
    for (const link of await view.links([...edge])) {
      const [here, there] = step(link) ?? [];
      if (!here || !there || !edge.has(here)) continue;
      found.push(link);
      if (!seen.has(there)) next.add(there);
      seen.add(there);
    }
    edge = next;
  }
  return found;
}

/** What `decide` needs to judge a task's new parent or blockers. */
export async function linksAround(
  view: StoreView,
  id: string,
  parent: string | null | undefined,
  blockers: readonly string[],
): Promise<Link[]> {
  if (!parent && blockers.length === 0) return [];
  const upward = ({ from, kind, to }: Link): [string, string] | null =>
    kind === 'parent' ? [from, to] : null;
  return [
    ...(await follow(view, [id, ...blockers], waitOf)),
    ...(await follow(view, parent ? [parent] : [], upward)),
  ];
}
