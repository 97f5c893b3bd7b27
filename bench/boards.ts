// One made-up board, as a repo of Vibe's and as a repo of Backlog.md's.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {
  fold,
  type Status,
  type TaskEvent,
  type TaskState,
} from '../packages/core/src/internal.ts';
import { generateTasks } from './generate.ts';
import { TEAM } from './team/stock.ts';

/** A repo with a board in it, and the id of a task in the middle of that. */
export interface Project {
  cwd: string;
  id: string;
}

/** Each of the newest this many finished tasks has a commit that names it. */
const MOST_COMMITS = 5000;

function* statesOf(count: number): Generator<[TaskState, TaskEvent[], string[]]> {
  for (const [id, lines] of generateTasks(count, TEAM)) {
    const events = lines.map((line) => JSON.parse(line) as TaskEvent);
    const task = fold(id, events);
    if (task) yield [task, events, lines];
  }
}

function makeRepo(cwd: string, messages: [text: string, at: string][]): void {
  const git = (args: string[], input?: string): void =>
    void execFileSync('git', args, { cwd, input, stdio: 'pipe' });
  git(['init', '--initial-branch', 'main']);
  git(['config', 'user.email', 'dev@example.com']);
  git(['config', 'user.name', 'Dev']);
  const commits = messages.slice(-MOST_COMMITS).map(([text, at]) => {
    const by = `Dev <dev@example.com> ${Math.floor(Date.parse(at) / 1000)} +0000`;
    return `commit refs/heads/main\ncommitter ${by}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
  });
  git(['fast-import'], commits.join(''));
}

/** Writes the board in Vibe's format. */
export function vibeProject(cwd: string, count: number): Project {
  const folder = path.join(cwd, '.vibe/tasks');
  fs.mkdirSync(folder, { recursive: true });
  const [ids, messages]: [string[], [string, string][]] = [[], []];
  for (const [{ id, title, status, createdAt }, , lines] of statesOf(count)) {
    fs.writeFileSync(path.join(folder, `${id}.jsonl`), `${lines.join('\n')}\n`);
    ids.push(id);
    if (status === 'done') messages.push([`${title} [proto:${id}]`, createdAt]);
  }
  makeRepo(cwd, messages);
  return { cwd, id: ids[count >> 1] ?? '' };
}

const BACKLOG_STATUS: Partial<Record<Status, string>> = {
  review: 'In Progress',
  done: 'Done',
  discarded: 'Done',
};

/** Writes the same board in Backlog.md's format, with the same number of commits. */
export function backlogProject(cwd: string, count: number): Project {
  const folder = path.join(cwd, 'backlog/tasks');
  fs.mkdirSync(folder, { recursive: true });
  const [ids, messages] = [new Map<string, string>(), [] as [string, string][]];
  for (const [task, events] of statesOf(count)) {
    const id = `TASK-${ids.size + 1}`;
    ids.set(task.id, id);
    const fields = Object.entries({
      id,
      title: task.title,
      status: BACKLOG_STATUS[task.status] ?? 'To Do',
      assignee: [],
      created_date: task.createdAt.slice(0, 16).replace('T', ' '),
      labels: task.tags,
      dependencies: task.blockedBy.map((other) => ids.get(other)),
      parent_task_id: ids.get(task.parent ?? ''),
      priority: task.priority === 'Critical' ? 'high' : task.priority.toLowerCase(),
    }).flatMap(([key, value]) => (value ? `${key}: ${JSON.stringify(value)}\n` : []));
    const notes = events.flatMap(({ comment }) => comment?.text ?? []).join('\n\n');
    const body = `## Description\n\n${task.description}\n\n## Implementation Notes\n\n${notes}\n`;
    const name = `${id.toLowerCase()} - ${task.title.replaceAll(' ', '-')}.md`;
    fs.writeFileSync(path.join(folder, name), `---\n${fields.join('')}---\n\n${body}`);
    if (task.status === 'done') messages.push([`${id} ${task.title}`, task.createdAt]);
  }
  // It is spared its look at other branches and remotes, which is on by default.
  const config = 'project_name: "bench"\ncheck_active_branches: false\nremote_operations: false\n';
  fs.writeFileSync(path.join(cwd, 'backlog/config.yml'), config);
  makeRepo(cwd, messages);
  return { cwd, id: `TASK-${(count >> 1) + 1}` };
}
