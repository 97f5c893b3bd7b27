import { Refusal, wordParser, type TaskState } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { operation } from '../../operation.ts';
import { SORTS, type Query, type StoreView } from '../../store.ts';
import { cardsOf } from '../../views/card.ts';
import { Neighbours } from '../../views/family.ts';
import { flag, inputs, optional, text, word } from '../inputs.ts';
import { pageOf } from '../tasks/read.ts';
import { overviewOf } from './project.ts';

/** The most cards that `getChanges` sends. Past this, it is less work for a page to fetch what is on screen. */
const MOST_SENT = 200;

const parseSort = wordParser('sort order', 'sort', SORTS);

function parseMonth(month: string): string {
  if (/^\d{4}-(0[1-9]|1[0-2])$/.test(month)) return month;
  throw new Refusal('E_USAGE', 'That is not a month.', 'Give month as 2026-12.');
}

const filters = () => ({
  type: inputs.type,
  priority: inputs.priority,
  tags: inputs.withTags,
  user: text('Only tasks with this author, assignee or holder'),
  workspace: inputs.inWorkspace,
  keyword: inputs.keyword,
});

/** Lists a column, or the whole board in some order. */
export const listCards = operation({
  description: 'List cards, as they lie on the board unless sort says otherwise.',
  access: 'viewer',
  place: 'server',
  input: () =>
    z.strictObject({
      status: inputs.status,
      ...filters(),
      month: optional(
        word(parseMonth),
        'Only tasks closed in this month, by UTC, archived ones too',
      ),
      sort: optional(word(parseSort), SORTS.join(', ')),
      descending: flag('The other way round: latest, last or lowest first'),
      limit: inputs.limit,
      cursor: inputs.cursor,
    }),
  run: ({ user, limit, cursor, sort = 'board', descending = false, ...filter }, call) =>
    call.read(async (view) => {
      const query: Query = {
        ...filter,
        involves: user,
        includeArchived: filter.month !== undefined,
        order: sort,
        // A store's own order of change is latest first.
        reversed: descending !== (sort === 'changed'),
      };
      const { found, folded: _folded, ...paging } = await pageOf(view, query, { limit, cursor });
      return { cards: await cardsOf(view, found, call), ...paging };
    }),
});

/** Lists the months of the archive. */
export const listMonths = operation({
  description:
    'Count the done and discarded tasks by the month in which they were closed, newest first.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject(filters()),
  run: ({ user, ...filter }, call) =>
    call.read(async (view) => ({ months: await view.months({ ...filter, involves: user }) })),
});

/** Returns `tasks` together with the tasks whose cards show something of them. */
async function withAffectedTasks(view: StoreView, tasks: TaskState[]): Promise<TaskState[]> {
  const neighbours = await Neighbours.of(view, tasks);
  const neighbourTasks = tasks.flatMap((task) => [
    ...neighbours.family(task).ancestors.slice(0, 2),
    ...neighbours.pointingAt(task.id, 'parent'),
    ...neighbours.pointingAt(task.id, 'blockedBy'),
  ]);
  const formerParentIds: string[] = [];
  for (const { id } of tasks)
    formerParentIds.push(...(await view.events(id)).flatMap(({ set }) => set?.parent ?? []));
  const parents = [...(await view.tasks(formerParentIds)).values()];
  const grandparents = (await view.tasks(parents.flatMap(({ parent }) => parent ?? []))).values();
  const all = [...tasks, ...neighbourTasks, ...parents, ...grandparents].filter(
    ({ deleted }) => !deleted,
  );
  return [...new Map(all.map((task) => [task.id, task])).values()];
}

/** Tells what changed, for live updates. */
export const getChanges = operation({
  description: 'Get the ids of the tasks written since a cursor; null if any may have been.',
  access: 'viewer',
  place: 'server',
  input: () =>
    z.strictObject({
      cursor: text('The cursor of the answer before'),
      cards: flag('Give their cards too, unless they are too many, and the overview'),
    }),
  run: ({ cursor, cards: withCards }, call) =>
    call.read(async (view) => {
      const changes = await view.changes(cursor ?? null);
      const { ids } = changes;
      const isFew = withCards && ids && ids.length <= MOST_SENT;
      const tasks = isFew ? [...(await view.tasks(ids)).values()] : [];
      const shown = await withAffectedTasks(view, tasks);
      return {
        ...changes,
        settings: call.config,
        cards: isFew && shown.length <= MOST_SENT ? await cardsOf(view, shown, call) : null,
        gone: tasks.filter(({ deleted }) => deleted).map(({ id }) => id),
        overview: withCards && ids?.length !== 0 ? await overviewOf(view, call) : null,
      };
    }),
});
