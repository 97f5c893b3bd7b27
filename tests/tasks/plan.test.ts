import { describe, expect } from 'vitest';
import { codes, test } from '../support/test.ts';

const PLAN = `# Checkout

## Background

- Carts are lost at sign-in

## Tasks

- [ ] Keep the cart
  - Acceptance criteria:
    - It survives sign-in
  - [ ] Write the tests
- [x] Pick a store
- [ ] Make it faster
  - [ ] Write the tests
- [ ] Mention it in the release
`;

async function file(project, text, ...flags) {
  project.write('docs/plan.md', text);
  return project.vibe('plan', 'docs/plan.md', '--yes', ...flags);
}

const actions = ({ items }) => items.map(({ action }) => action);
const entries = async (project, id) =>
  (await project.get(id)).activity.filter(({ kind }) => kind === 'change');

/** The tasks in board order, as `status: parent > title`. */
async function board(project) {
  const tasks = (await project.all()).toSorted((a, b) => (a.sortKey < b.sortKey ? -1 : 1));
  const titles = new Map(tasks.map(({ id, title }) => [id, `${title} > `]));
  return tasks.map(({ status, parent, title }) => `${status}: ${titles.get(parent) ?? ''}${title}`);
}

const FILED = [
  'todo: Keep the cart',
  'todo: Keep the cart > Write the tests',
  'todo: Make it faster',
  'todo: Make it faster > Write the tests',
  'todo: Mention it in the release',
];

describe('the preview', () => {
  test('shows each item with its column, and writes nothing', async ({ project }) => {
    project.write('plan.md', `${PLAN}- [ ] Ring \u0007\u001b[31mred\n- a thought\n`);
    const before = project.snapshot();
    const { stdout } = await project.run(['plan', 'plan.md', '--backlog', '4', '--skip', '6']);
    expect(stdout).toBe(`1  todo     Keep the cart (1 criterion)
2  todo       Write the tests
3  ticked   Pick a store
4  backlog  Make it faster
5  backlog    Write the tests
6  skipped  Mention it in the release
7  todo     Ring \ufffdred

Taken for notes: line 18. A checkbox makes a bullet an item.
This would add 5 tasks. Add --yes to write.
`);
    expect(codes(await project.vibe('plan', 'plan.md'))).toEqual(['DRY_RUN']);
    expect(codes(await project.vibe('plan', 'plan.md', '--yes', '--dry-run'))).toEqual(['DRY_RUN']);
    expect(project.snapshot()).toEqual(before);
  });
});

describe('filing', () => {
  test.for(['open', 'strict'])('follows the judgements (%s)', async (flow, { project }) => {
    project.configure({ flow });
    const release = await project.add('Release');
    const judged = ['--backlog', '4', '--log', `6=${release.slice(0, 5)}`];
    const result = await file(project, PLAN, ...judged, '--tag', 'cart', '--unattended');
    expect(result).toMatchObject({ added: 4, logged: 1 });
    expect(await board(project)).toEqual([
      'todo: Release',
      ...FILED.slice(0, 2),
      'backlog: Make it faster',
      'backlog: Make it faster > Write the tests',
    ]);
    expect(await project.get(result.items[0].taskId)).toMatchObject({
      tags: ['cart'],
      unattended: true,
      description:
        '## Acceptance criteria\n\n- [ ] It survives sign-in\n\nUnder "Tasks".\nFrom the plan "Checkout" in `docs/plan.md` (5 items filed).',
    });
    expect(await entries(project, release)).toMatchObject([
      { text: expect.stringMatching(/^Mention it in the release\n.*docs\/plan\.md/s) },
    ]);
    expect((await project.get(release)).related).toEqual([]);
  });

  test.for([
    ['a BOM', `\ufeff${PLAN}`],
    ['CRLF', PLAN.replaceAll('\n', '\r\n')],
    ['stars', PLAN.replaceAll('- ', '* ')],
    ['numbers', PLAN.replaceAll('- ', '1. ')],
    [
      'Chinese headings',
      PLAN.replace('Background', '背景')
        .replace('Tasks', '任务')
        .replace('Acceptance criteria:', '验收标准：'),
    ],
  ])('a plan with %s gives the same tasks, once', async ([, text], { project }) => {
    const { items } = await file(project, text);
    expect(await board(project)).toEqual(FILED);
    expect((await project.get(items[0].taskId)).description).toContain(
      '- [ ] It survives sign-in\n',
    );
    expect((await file(project, PLAN)).added).toBe(0);
  });

  test('a refusal names its cause, and saves nothing', async ({ project }) => {
    project.write('plan.md', PLAN);
    project.write('prose.md', '# Thoughts\n\nNone yet.\n');
    for (const [args, code, cause] of [
      ['plan.md --todo 7', 'E_USAGE', 'no item 7'],
      ['plan.md --skip 3-1', 'E_USAGE', '"3-1"'],
      ['plan.md --todo 1-2 --skip 2', 'E_USAGE', 'both --todo and --skip'],
      ['plan.md --log 6', 'E_USAGE', 'an item and a task'],
      ['plan.md --log 6=zzzz', 'TASK_NOT_FOUND', 'item 6'],
      ['prose.md', 'E_USAGE', 'prose.md has no items'],
      ['gone.md', 'E_NOT_FOUND', 'gone.md'],
    ]) {
      const error = await project.refused('plan', ...args.split(' '), '--yes');
      expect(error).toMatchObject({ code, message: expect.stringContaining(cause) });
    }
    expect(await project.all()).toEqual([]);
  });

  test("the personal board keeps each repo's plan apart", async ({ sandbox, project }) => {
    for (const repo of [project, sandbox.repo('blog')]) {
      repo.write('docs/plan.md', PLAN);
      const { items, plan } = await repo.at('docs').vibe('plan', 'plan.md', '--global', '--yes');
      expect(plan.name).toBe('docs/plan.md');
      const { task } = await repo.vibe('tasks', '--global', '--get', items[0].taskId);
      expect(task.workspace).toBe(repo.dir);
    }
  });

  test('REST takes the same judgements', async ({ project }) => {
    const { call } = await project.serve();
    const result = await call('POST', '/api/plan', { text: PLAN, backlog: [1], skip: ['4-6'] });
    expect(actions(result)).toEqual(['backlog', 'backlog', 'ticked', 'skip', 'skip', 'skip']);
    expect(await project.all()).toHaveLength(2);
  });
});

describe('filing again', () => {
  test('adds nothing, whatever became of the tasks', async ({ project }) => {
    const release = await project.add('Release');
    const ids = (await file(project, PLAN, '--log', `6=${release}`)).items.map((one) => one.taskId);
    await project.edit(ids[0], '--title', 'Renamed', '--description', 'Rewritten');
    await project.edit(ids[1], '--set-status', 'done');
    await project.edit(ids[3], '--discard', 'Fast enough');
    await project.edit(ids[4], '--delete');
    const before = project.snapshot();
    for (const flags of [[], ['--log', `6=${release}`], ['--todo', '1-6']]) {
      const again = await file(project, PLAN, ...flags);
      expect(actions(again)).toEqual(['filed', 'filed', 'ticked', 'filed', 'filed', 'logged']);
      expect(again.items.map(({ taskId }) => taskId)).toEqual(ids);
    }
    expect(project.snapshot()).toEqual(before);
  });

  test('adds only what is new, under its parent', async ({ project }) => {
    await file(project, PLAN);
    await file(
      project,
      `# Checkout
1. [ ] Show totals
   1. [ ] Write the tests
2. [ ] **Make it faster.**
   1. [ ] Mention it in the release
   2. [ ] Cache prices
   3. [ ] Write the tests
3. [x] Keep the cart
   1. [x] Write the tests
   2. [ ] Expire it
`,
    );
    expect(await board(project)).toEqual([
      ...FILED,
      'todo: Show totals',
      'todo: Show totals > Write the tests',
      'todo: Make it faster > Cache prices',
      'todo: Keep the cart > Expire it',
    ]);
  });

  test('a new child follows where its parent now is', async ({ project }) => {
    const release = await project.add('Release');
    const { items } = await file(
      project,
      '- A\n- B\n- C',
      '--backlog',
      '1',
      '--log',
      `2=${release}`,
    );
    await project.edit(items[2].taskId, '--set-status', 'done');
    const again = await file(project, '- A\n  - D\n- B\n  - E\n- C\n  - F');
    expect(actions(again)).toEqual(['filed', 'backlog', 'logged', 'log', 'filed', 'todo']);
    expect(await entries(project, release)).toHaveLength(2);
    const task = await project.get(again.items[5].taskId);
    expect(task).toMatchObject({ title: 'F', parent: null, related: [items[2].taskId] });
  });

  test('knows the plan by another path, name or title', async ({ project }) => {
    await file(project, PLAN);
    const longer = `${PLAN}- [ ] Announce it\n`;
    expect((await project.vibe('plan', project.write('moved.md', longer), '--yes')).added).toBe(1);
    expect((await project.at('docs').vibe('plan', './plan.md')).added).toBe(0);
    expect((await project.vibe('plan', project.write('last.md', longer))).added).toBe(0);
    expect((await file(project, PLAN.replace('Checkout', '结账'))).added).toBe(0);
    const { stdout } = await project.run(['plan', '-', '--yes'], { input: longer });
    expect(stdout).toContain('There is nothing to add.');
  });

  test('another plan gets its own task for the same words', async ({ project }) => {
    for (const subject of ['Login', 'Search', 'Export'])
      expect((await file(project, `# ${subject}\n- Build ${subject}\n- Run the tests`)).added).toBe(
        2,
      );
  });

  test('two clones that file one plan merge to one set of tasks', async ({ sandbox }) => {
    let release;
    const [ours, theirs] = await sandbox.clones(['ours', 'theirs'], async (first) => {
      release = await first.add('Release');
    });
    const judged = ['--backlog', '1', '--log', `6=${release}`];
    const { items } = await file(ours, PLAN, ...judged);
    await ours.edit(items[0].taskId, '--title', 'Renamed', '--set-status', 'todo');
    await file(theirs, PLAN, ...judged);
    for (const clone of [ours, theirs]) clone.commit('File the plan');
    ours.git('pull', '--no-rebase', theirs.dir, 'main');
    expect(await board(ours)).toEqual([
      'todo: Release',
      'todo: Renamed',
      'backlog: Renamed > Write the tests',
      ...FILED.slice(2, 4),
    ]);
    expect(await entries(ours, release)).toHaveLength(1);
    expect(codes(await ours.vibe('tasks'))).toEqual([]);
  });
});
