import { groupBy, isClosed, isReady } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { findTask } from '../../find-task.ts';
import { operation } from '../../operation.ts';
import { Neighbours } from '../../views/family.ts';
import { refOf } from '../../views/task-view.ts';
import { text } from '../inputs.ts';

/** The most tasks in a graph. More would be unreadable. */
const MOST_NODES = 200;

/** `from` must finish before `to`, which it blocks or is a child of. */
export interface Edge {
  from: string;
  to: string;
  kind: 'blocks' | 'child';
}

/** The tasks connected with each start, nearest first, one whole group after another. */
function connectedIds(starts: readonly string[], edges: readonly Edge[]): string[] {
  const bothWays = edges.flatMap(({ from, to }) => [
    { from, to },
    { from: to, to: from },
  ]);
  const edgesFrom = groupBy(bothWays, ({ from }) => from);
  const seen = new Set<string>();
  for (const start of starts) {
    if (seen.has(start)) continue;
    const group = new Set([start]);
    for (const id of group) for (const { to } of edgesFrom.get(id) ?? []) group.add(to);
    for (const id of group) seen.add(id);
  }
  return [...seen];
}

/** Gets the dependency graph. */
export const getGraph = operation({
  description:
    'Get the open tasks that wait for another or are waited for, the most pressing first.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({ around: text('Only the tasks connected with this one') }),
  run: ({ around }, call) =>
    call.read(async (view) => {
      const open = await view.ids({ open: true, linked: true, order: 'claim' });
      const centre = around && (await findTask(view, around)).id;
      const known = new Set([...open, centre]);
      const edges = (await view.links())
        .filter(({ from, kind, to }) => kind !== 'related' && known.has(from) && known.has(to))
        .map(({ from, kind, to }): Edge =>
          kind === 'parent' ? { from, to, kind: 'child' } : { from: to, to: from, kind: 'blocks' },
        );
      const linkedIds = new Set(edges.flatMap(({ from, to }) => [from, to]));
      const ids = connectedIds(centre ? [centre] : open.filter((id) => linkedIds.has(id)), edges);
      const found = await view.tasks(ids.slice(0, MOST_NODES));
      const tasks = ids.slice(0, MOST_NODES).flatMap((id) => found.get(id) ?? []);
      const neighbours = await Neighbours.of(view, tasks);
      const cyclic = new Set((await view.cycles()).flat());
      return {
        nodes: tasks.map((task) => {
          const family = neighbours.family(task);
          return {
            ...refOf(task),
            ready: isReady(task, family, task.assignee ?? '', call.now()),
            openBlockers: family.blockers.filter(({ status }) => !isClosed(status)).length,
            inCycle: cyclic.has(task.id),
          };
        }),
        edges: edges.filter(({ from, to }) => found.has(from) && found.has(to)),
        more: ids.length - tasks.length,
      };
    }),
});
