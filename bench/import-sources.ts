// One generated board, as each tool would keep it.
import { fold, parseEvents, type ImportFormat, type Task } from '../packages/core/src/internal.ts';
import { generateTasks } from './generate.ts';

interface Row {
  n: number;
  task: Task;
  lines: string[];
  parent: number | undefined;
  blockers: number[];
  comments: string[];
}

/** The same tasks that the other benchmarks use, numbered. */
export function rowsOf(count: number): Row[] {
  const numbers = new Map<string | null, number>();
  return [...generateTasks(count)].map(([id, lines], at) => {
    const events = parseEvents(lines.join('\n')).lines.map(({ event }) => event);
    const task = fold(id, events) as Task;
    numbers.set(id, at + 1);
    const comments = events.flatMap(({ comment, log }) => (comment ?? log)?.text ?? []);
    return {
      n: at + 1,
      task,
      lines,
      parent: numbers.get(task.parent),
      blockers: task.blockedBy.flatMap((one) => numbers.get(one) ?? []),
      comments,
    };
  });
}

const json = (value: unknown): string => JSON.stringify(value, null, 2);
const hex = (n: number): string => n.toString(16).padStart(30, '0');
const yaml = (fields: object): string =>
  `---\n${Object.entries(fields)
    .map(([name, value]) => `${name}: ${JSON.stringify(value ?? '')}\n`)
    .join('')}---\n\n`;
const cell = (value: unknown): string => `"${String(value).replaceAll('"', '""')}"`;

/** Each format's files, by their paths. */
export const SOURCES: Record<ImportFormat, (rows: Row[]) => [path: string, text: string][]> = {
  vibeflow: (rows) =>
    rows.map(
      ({
        n,
        task: { title, description, status, type, priority, tags, author, createdAt },
        parent,
        blockers,
        comments,
      }) => [
        `.vibeflow/tasks/${createdAt.slice(0, 10)}/${hex(n)}.json`,
        json({
          id: hex(n),
          title,
          description,
          status,
          type,
          priority,
          tags,
          author,
          created: createdAt,
          links: [
            ...blockers.map((one) => ({ type: 'blocks', taskId: hex(one) })),
            ...(parent ? [{ type: 'parent', taskId: hex(parent) }] : []),
          ],
          comments: comments.map((text) => ({ author: 'user', text, createdAt })),
        }),
      ],
    ),
  relay: (rows) =>
    rows.map(({ n, task: { title, description, status, tags, createdAt }, comments }) => [
      `.kanban/tasks/T${n}-task.md`,
      `${yaml({ id: `T${n}`, title, status, tags, created: createdAt.slice(0, 10) })}## 任务描述\n\n${description}\n\n## 时间线\n\n${comments.map((text) => `### ${createdAt.slice(0, 10)} 12:00 UI\n\n${text}\n\n`).join('')}`,
    ]),
  backlog: (rows) =>
    rows.map(
      ({
        n,
        task: { title, description, status, priority, tags, createdAt },
        parent,
        blockers,
        comments,
      }) => [
        `backlog/tasks/task-${n} - Task.md`,
        `${yaml({ id: `TASK-${n}`, title, status, priority, labels: tags, created_date: createdAt, dependencies: blockers, parent_task_id: parent })}## Description\n\n${description}\n\n## Comments\n\n${comments.map((text) => `author: dev\n---\n${text}\n---\n\n`).join('')}`,
      ],
    ),
  beads: (rows) => [
    [
      '.beads/issues.jsonl',
      rows
        .map(
          ({
            n,
            task: { title, description, status, type, tags, createdAt },
            parent,
            blockers,
            comments,
          }) =>
            JSON.stringify({
              id: `b-${n}`,
              title,
              description,
              status,
              issue_type: type,
              labels: tags,
              created_at: createdAt,
              dependencies: [
                ...blockers.map((one) => ({ depends_on_id: `b-${one}`, type: 'blocks' })),
                ...(parent ? [{ depends_on_id: `b-${parent}`, type: 'parent-child' }] : []),
              ],
              comments: comments.map((text) => ({ author: 'dev', text, created_at: createdAt })),
            }),
        )
        .join('\n'),
    ],
  ],
  taskmaster(rows) {
    const tasks = rows.map(
      ({ n, task: { title, description, status, priority }, blockers, comments }) => ({
        id: n,
        title,
        description,
        status,
        priority,
        dependencies: blockers,
        details: comments.join('\n\n'),
      }),
    );
    return [['.taskmaster/tasks/tasks.json', json({ master: { tasks } })]];
  },
  github(rows) {
    const issues = rows.map(
      ({ n, task: { title, description, status, tags, createdAt }, blockers, comments }) => ({
        number: n,
        title,
        createdAt,
        state: status === 'done' ? 'CLOSED' : 'OPEN',
        labels: tags.map((name) => ({ name })),
        body: [description, ...blockers.map((one) => `Blocked by #${one}`)].join('\n'),
        comments: comments.map((body) => ({ author: { login: 'dev' }, body, createdAt })),
      }),
    );
    return [['issues.json', JSON.stringify(issues)]];
  },
  csv(rows) {
    const lines = rows.map(
      ({
        n,
        task: { title, description, status, tags, createdAt },
        parent = '',
        blockers,
        comments,
      }) =>
        [n, title, description, status, tags, createdAt, parent, blockers, comments.join('\n\n')]
          .map(cell)
          .join(),
    );
    return [
      [
        'tasks.csv',
        ['id,title,description,status,tags,created,parent,blocked by,comment', ...lines].join('\n'),
      ],
    ];
  },
  vibe(rows) {
    const tasks = rows.map(
      ({ task, lines }) => `${JSON.stringify(task).slice(0, -1)},"events":[${lines.join()}]}`,
    );
    return [['board.json', `{"vibeExport":1,"tasks":[\n${tasks.join(',\n')}\n]}`]];
  },
};
