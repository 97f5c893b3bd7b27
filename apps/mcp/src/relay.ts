// Relay's tool names, for prompts that were written for it. The rules are the same as everywhere.
import type { TaskResult } from '@vibe/board/internal';
import { PENDING_AFTER_SEC } from '@vibe/core/internal';
import { rowOf } from './brief.ts';
import { tool, type Tool } from './tools.ts';

const sameNames = (...names: string[]) => Object.fromEntries(names.map((name) => [name, name]));
const FIELDS = sameNames(
  'title',
  'description',
  'priority',
  'unattended',
  'workspace',
  'files',
  'tags',
);
const ID = { task_id: 'id' };

/** Shortens a write's result to little more than the task's id and status, as Relay does. */
function briefWrite({ task: { id, status }, next_actions: _next, ...rest }: TaskResult): object {
  return { ...rest, task_id: id, id, status };
}

/** The tools of `vibe mcp --compat relay`. */
export const RELAY_TOOLS: Record<string, Tool> = {
  add_task: tool({
    operation: 'createTask',
    takes: { ...FIELDS, status: 'status' },
    brief: briefWrite,
  }),
  list_tasks: tool({
    operation: 'listTasks',
    readOnly: true,
    description: 'List tasks, latest change first.',
    takes: {
      ...sameNames('status', 'keyword', 'cursor'),
      file_path: 'filePath',
      include_archived: 'includeArchived',
    },
    defaults: { children: true, skipCommits: true },
    brief: (page) => ({
      ...page,
      tasks: page.tasks.map((task) => ({
        ...rowOf(task),
        unattended: task.unattended,
        files: task.files,
      })),
    }),
  }),
  get_task: tool({
    operation: 'getTask',
    readOnly: true,
    description: 'Get one task whole, with its summary and timeline.',
    takes: ID,
    defaults: { history: true },
  }),
  update_status: tool({
    operation: 'updateTask',
    description: 'Move a task. doing claims it. review, and review back to todo, need a note.',
    takes: { ...ID, new_status: 'status', note: 'comment', take_over: 'takeOver' },
    brief: briefWrite,
  }),
  append_task_log: tool({
    operation: 'addComment',
    description: "Add to a task's timeline.",
    takes: { ...ID, entry: 'comment', ...sameNames('source', 'kind') },
    defaults: { kind: 'change' },
    brief: briefWrite,
  }),
  update_summary: tool({
    operation: 'updateTask',
    description: "Replace a task's summary, in 20 lines at most.",
    takes: { ...ID, summary: 'summary' },
    brief: briefWrite,
  }),
  edit_task: tool({
    operation: 'updateTask',
    description: 'Edit a task. Inputs left out or empty stay as they are.',
    takes: { ...ID, ...FIELDS },
    brief: briefWrite,
  }),
  discard_task: tool({
    operation: 'updateTask',
    description: 'Archive a task as not to be done, saying why.',
    takes: { ...ID, reason: 'discardReason' },
    defaults: { status: 'discarded' },
    brief: briefWrite,
  }),
  request_decision: tool({
    operation: 'requestDecision',
    takes: { ...ID, ...sameNames('question', 'options') },
    brief: (output) => ({ ...briefWrite(output), dingtalk_sent: output.sentTo.length > 0 }),
  }),
  wait_for_decision: tool({
    operation: 'waitForDecision',
    description:
      'Wait for the answer. The asker gets its claim back. If pending, call again with the timeout_sec given.',
    takes: { ...ID, timeout_sec: 'timeoutSec' },
    defaults: { patienceSec: PENDING_AFTER_SEC },
    brief: (output) =>
      'pending' in output
        ? { ok: true, pending: true, result: 'pending', timeout_sec: output.timeoutSec }
        : {
            ...briefWrite(output),
            result: output.answered ? 'decided' : 'timeout',
            decision: output.answer,
          },
  }),
};
