import { searchedParts, searchWords, snippetOf } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { operation } from '../../operation.ts';
import type { Query } from '../../store.ts';
import { refOf } from '../../views/task-view.ts';
import { flag, optional, required } from '../inputs.ts';

const DEFAULT_HITS = 20;
const MOST_HITS = 200;

/** Searches tasks by keyword, and gives a snippet of each match. */
export const searchTasks = operation({
  description:
    'Search all tasks, archived ones too. An id comes first, then titles, then the rest.',
  access: 'viewer',
  place: 'server',
  input: () =>
    z.strictObject({
      keyword: required('Words, or parts of words'),
      includeArchived: flag('Search archived tasks too; true unless given'),
      limit: optional(z.int().check(z.positive(), z.lte(MOST_HITS)), 'How many; 20 unless given'),
    }),
  run: ({ keyword, includeArchived = true, limit = DEFAULT_HITS }, call) =>
    call.read(async (view) => {
      const words = searchWords(keyword);
      const query: Query = { keyword, includeArchived, order: 'changed', limit };
      const idMatches = /^[0-9a-z]{4,10}$/i.test(keyword.trim())
        ? await view.resolve(keyword.trim(), 3)
        : [];
      const titleMatches = await view.ids({ ...query, inTitle: true });
      const ids = [
        ...new Set([
          ...idMatches,
          ...titleMatches,
          ...(titleMatches.length < limit ? await view.ids(query) : []),
        ]),
      ];
      const found = await view.tasks(ids.slice(0, limit));
      const hits = await Promise.all(
        ids
          .flatMap((id) => found.get(id) ?? [])
          .map(async (task) => ({
            ...refOf(task),
            ...snippetOf(searchedParts(task, await view.events(task.id)), words),
          })),
      );
      const { folded: _folded, ...count } = await view.count(query);
      return { ...count, total: Math.max(hits.length, count.total), hits };
    }),
});
