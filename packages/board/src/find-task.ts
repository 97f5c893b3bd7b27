import {
  actionTerm,
  quote,
  Refusal,
  remedyOf,
  type TaskState,
  type Term,
} from '@vibe/core/internal';
import type { StoreView } from './store.ts';

const SEARCH = actionTerm('vibe tasks --search <text>', 'list_tasks');
/** Only the CLI chooses the personal board for each call. */
const PERSONAL_HINT: Term = {
  cli: ' A personal task needs --global.',
  mcp: '',
  rest: '',
  board: '',
};

/** Finds the one task with this id, id prefix or imported id. Refuses if none or several match. */
export async function findTask(view: StoreView, text: string, deleted = false): Promise<TaskState> {
  const wanted = text.trim();
  const ids = wanted ? await view.resolve(wanted, 6, deleted) : [];
  const found = [...(await view.tasks(ids)).values()];
  if (found.length > 1) {
    const examples = found.slice(0, 5).map(({ id, title }) => `${id} ${quote(title)}`);
    throw new Refusal(
      'TASK_AMBIGUOUS',
      `${quote(wanted)} fits more than one task: ${examples.join(', ')}${found.length > 5 ? ', …' : '.'}`,
      'Give more of the id.',
    );
  }
  if (found[0]) return found[0];
  const unreadable = (await view.damage()).find(
    ({ task }) => wanted && task?.startsWith(wanted.toLowerCase()),
  );
  if (unreadable) {
    const cause = `No readable task has the id ${quote(wanted)}: ${unreadable.message}`;
    throw new Refusal('TASK_NOT_FOUND', cause, unreadable.remedy);
  }
  throw new Refusal(
    'TASK_NOT_FOUND',
    `No task has the id ${quote(wanted)}.`,
    remedyOf`Find its id with ${SEARCH}.${PERSONAL_HINT}`,
  );
}
