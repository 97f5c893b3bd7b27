// The answers that a surface shapes by itself have no type to read, so they are asked for.
import { Scripted } from '../../scripted.ts';
import type { Entry } from './record.ts';

const kindOf = (value) => (Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value);

/** What lies deeper, and in these, is an operation's result. */
const TYPED = /\.(task|evidence|diff)$/;

function fieldsOf(path, value, depth = 3): Entry[] {
  const parts = Array.isArray(value)
    ? value.slice(0, 1).map((item) => [`${path}[]`, item])
    : Object.entries(kindOf(value) === 'object' ? value : {}).map(([name, field]) => [
        `${path}.${name}`,
        field,
      ]);
  const deeper = depth === 0 || (TYPED.test(path) && parts.length > 15) ? [] : parts;
  return [
    { path, kinds: [kindOf(value)], way: 'gives' },
    ...deeper.flatMap(([name, part]) => fieldsOf(name, part, depth - 1)),
  ];
}

/** The fields of those answers, on a short tour of a project. */
export async function readAnswers(project): Promise<Entry[]> {
  const answers = {};
  const cli = async (line, ...more) =>
    (answers[`vibe ${line}`] = await project.vibe(...line.split(' '), ...more));
  project.write('package.json', '{"scripts": {"test": "node --test"}}');
  await cli('init --editor none');
  new Scripted(project);
  const [server, own, relay] = await Promise.all([
    project.serve(),
    project.mcp(),
    project.mcp(undefined, '--compat', 'relay'),
  ]);
  const via =
    (label, { call }) =>
    async (name, input) =>
      (answers[`${label} ${name}`] = await call(name, input));
  const [tool, relayTool] = [via('tool', own), via('relay tool', relay)];

  const { task_id } = await relayTool('add_task', { title: 'One', tags: ['a'], files: ['a.js'] });
  await relayTool('update_status', { task_id, new_status: 'doing' });
  await Promise.all([tool('list_tasks'), relayTool('list_tasks')]);
  await relayTool('request_decision', { task_id, question: 'Which?' });
  await server.call('POST', `/api/tasks/${task_id}/answer`, { answer: 'This' });
  await relayTool('wait_for_decision', { task_id });
  const rest = async (method, route, body) => {
    const { status: _, ...answer } = await server.call(method, route.replace(':id', task_id), body);
    return (answers[`${method} ${route}`] = answer);
  };
  const { task } = await rest('POST', '/api/tasks', { title: 'Two' });
  await rest('GET', '/api/tasks/:id/files');
  await rest('GET', '/api/schedule');
  await rest('GET', '/api/health');
  await rest('POST', '/api/keys', { origin: 'https://shop.example.com' });
  await rest('GET', '/api/keys');
  await tool('start_run', { id: task.id, workflow: 'solo' });

  const lines = [
    '--version',
    'telemetry',
    'tasks --normalize',
    'doctor',
    'review --list',
    'export --output ../board.json',
    'notify',
    'schedule install',
    'sync',
  ];
  await Promise.all(lines.map((line) => cli(line)));
  return Object.entries(answers).flatMap(([name, answer]) => {
    if (answer.ok === false) throw new Error(`${name}: ${answer.error.message}`);
    return fieldsOf(`${name} answer`, { ...answer, notices: undefined }).filter(
      ({ kinds }) => kinds[0] !== 'undefined',
    );
  });
}
