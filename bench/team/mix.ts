// What a team asks of its board, and how often.
import { PRIORITIES, TASK_TYPES } from '../../packages/core/src/internal.ts';
import { pick, type Random } from '../generate.ts';
import { common, short, TEAM, telling } from './stock.ts';

/** One sort of request. The shares are of 100. */
export interface Step {
  name: string;
  kind: 'read' | 'write';
  share: number;
  request(): [operation: string, input: object];
}

/** The requests, about any of `ids`. Those that are moved or linked are taken from `backlog`, once each. */
export function mixOf(ids: string[], backlog: string[], random: Random): Step[] {
  const any = <T>(items: readonly T[]): T => pick(items, random);
  const words = (length: number): string =>
    Array.from({ length }, () => TEAM.word(random)).join(' ');
  const column = () => ({ status: any(['backlog', 'todo', 'in-progress', 'review', 'done']) });
  const tagged = () => ({ tags: [TEAM.tag(random)] });
  const step =
    (kind: Step['kind']) =>
    (name: string, share: number, operation: string, input: () => object = () => ({})): Step => ({
      name,
      kind,
      share,
      request: () => [operation, input()],
    });
  const [read, write] = [step('read'), step('write')];
  return [
    read('get', 30, 'getTask', () => ({ id: any(ids) })),
    read('list', 6, 'listTasks'),
    read('list by status, type, priority', 6, 'listTasks', () => ({
      ...column(),
      ...any([{}, { type: any(TASK_TYPES) }, { priority: any(PRIORITIES) }]),
    })),
    read('list by tag', 3, 'listTasks', tagged),
    read('list by author or file', 2, 'listTasks', () =>
      any([{ user: TEAM.author(random) }, { filePath: TEAM.file(random) }]),
    ),
    read('list by word', 1, 'listTasks', () => ({ keyword: telling(random) })),
    read('column', 12, 'listCards', column),
    read('column by tag or user', 4, 'listCards', () => ({
      ...column(),
      ...any([tagged(), { user: TEAM.author(random) }]),
    })),
    read('search', 4, 'searchTasks', () => ({
      keyword: any([telling(random), `${telling(random)} ${telling(random)}`]),
    })),
    read('search, common word', 1, 'searchTasks', () => ({ keyword: common(random) })),
    read('search, two characters', 1, 'searchTasks', () => ({ keyword: short(random) })),
    read('project', 6, 'getProject'),
    read('inbox', 4, 'getInbox'),
    write('add', 4, 'createTask', () => ({ title: words(6), description: words(50), ...tagged() })),
    write('comment', 8, 'addComment', () => ({ id: any(ids), comment: words(20) })),
    write('claim', 3, 'claimNextTask'),
    write('move', 4, 'updateTask', () => ({ id: backlog.pop(), status: 'todo' })),
    write('link', 1, 'updateTask', () => ({ id: backlog.pop(), blockedBy: [backlog.pop()] })),
  ];
}
