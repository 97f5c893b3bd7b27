// The same few acts of an agent and a person, on each surface.
import { TeamServer } from '../support/team.ts';

/** Green while value.txt says "good". */
export const CHECKS = { test: 'grep -q good value.txt' };

/** Gives a repo that check, committed. */
export function withCheck(project) {
  project.write('value.txt', 'good\n');
  project.write('cart.test.js', "test('sums', () => {\n  expect(1 + 1).toBe(2);\n});\n");
  project.configure({ checks: CHECKS });
  project.commit('Name the checks');
  return project;
}

const FLAGS = { status: '--set-status' };
const flagsOf = (input) =>
  Object.entries(input).flatMap(([name, value]) => [FLAGS[name] ?? `--${name}`, value]);

/** An agent at the command line, in whichever folder it is. */
const cliAgent = (project) => ({
  claim: (worktree) =>
    project.vibe('tasks', '--next', ...(worktree ? ['--worktree'] : []), '--as', 'bot'),
  check: (id, place, input = {}) => place.attempt('check', id, ...flagsOf(input), '--as', 'bot'),
  update: (id, place, input) =>
    place.attempt('tasks', '--edit', id, ...flagsOf(input), '--as', 'bot'),
});

const cliPerson = (project) => ({
  add: (title) => project.add(title),
  get: (id) => project.vibe('tasks', '--get', id),
  review: (id) => project.vibe('review', id),
  accept: (id, input = {}) => project.attempt('review', id, '--accept', ...flagsOf(input)),
  sendBack: (id) => project.vibe('review', id, '--request-changes', '--comment', 'Again'),
  update: (id, input) => project.attempt('tasks', '--edit', id, ...flagsOf(input)),
});

const restPerson = ({ call }) => ({
  add: async (title) => (await call('POST', '/api/tasks', { title })).task.id,
  get: (id) => call('GET', `/api/tasks/${id}`),
  review: (id) => call('GET', `/api/tasks/${id}/diff`),
  accept: (id, input = {}) => call('POST', `/api/tasks/${id}/accept`, input),
  sendBack: (id) => call('POST', `/api/tasks/${id}/request-changes`, { comment: 'Again' }),
  update: (id, input) => call('PATCH', `/api/tasks/${id}`, input),
});

async function local(sandbox, actors) {
  const project = withCheck(sandbox.repo());
  return { project, base: project, ...(await actors(project)) };
}

/**
 * Each gives the `project` in which the `agent` works, the `person` who reviews, and the repo that has the
 * `base`. A server stays in the main checkout, wherever its agent works.
 */
export const WAYS = {
  CLI: (sandbox) =>
    local(sandbox, (project) => ({ agent: cliAgent(project), person: cliPerson(project) })),

  MCP: (sandbox) =>
    local(sandbox, async (project) => {
      const { call } = await project.mcp();
      const agent = {
        claim: (worktree) => call('claim_next_task', { worktree }),
        check: (id, _place, input) => call('run_checks', { id, ...input }),
        update: (id, _place, input) => call('update_task', { id, ...input }),
      };
      return { agent, person: restPerson(await project.serve()) };
    }),

  REST: (sandbox) =>
    local(sandbox, async (project) => {
      const server = await project.serve();
      const call = (method, route, body) =>
        server.call(method, `/api/tasks/${route}`, body, { 'x-vibe-agent': 'bot' });
      const agent = {
        claim: (worktree) => call('POST', 'next', { worktree }),
        check: (id, _place, input = {}) => call('POST', `${id}/checks`, input),
        update: (id, _place, input) => call('PATCH', id, input),
      };
      return { agent, person: restPerson(server) };
    }),

  async 'a team board'(sandbox) {
    const [server, [desk, machine]] = await Promise.all([
      TeamServer.start(sandbox),
      sandbox.clones(['desk', 'machine'], withCheck),
    ]);
    const { admin } = server;
    await admin.ask('updateSettings', { values: { humanDone: false } });
    const token = await server.agent('builder');
    const project = server.at(desk, token.env);
    const startWorker = () => server.worker(machine, token);
    const person = restPerson({
      call: (method, route, body) => admin.call(method, `${route}?board=shop`, body),
    });
    return {
      project,
      base: sandbox.folder('remote.git'),
      agent: cliAgent(project),
      person,
      admin,
      startWorker,
    };
  },
};

/** The files on a repo's main branch, or on another, apart from the board's. */
export const filesOn = (repo, branch = 'main') =>
  repo
    .git('ls-tree', '--name-only', branch)
    .split('\n')
    .filter((name) => name !== '.vibe');

/** The files of a review's diff. */
export const filesOf = ({ diff }) => diff?.files.map(({ path }) => path) ?? [];

/** Commits a checkout's code, and none of the board's files. */
export function commitCode(place, message = 'Work') {
  place.git('add', '--all', '--', '.', ':!.vibe');
  place.git('commit', '--message', message);
}
