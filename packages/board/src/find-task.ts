import { quote, Refusal, type TaskState } from '@vibe/core/internal';
import type { StoreView } from './store.ts';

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
      'Give more of the id (MCP: id).',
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
    'Find its id with vibe tasks --search <text> (MCP: list_tasks with keyword). A personal task needs --global.',
  );
}
