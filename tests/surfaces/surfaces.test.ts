import { afterAll, beforeAll, describe, expect } from 'vitest';
import { GATES } from '../../packages/core/src/internal.ts';
import { Sandbox } from '../support/project.ts';
import { surfacesOf } from '../support/surfaces.ts';
import { codes, test } from '../support/test.ts';

const review = { status: 'review', comment: 'Done' };
const pointed = { url: 'http://localhost:3000/', selector: '#buy' };
const check = (project, id) => project.attempt('check', id);
const strict = { flow: 'strict' };

/** For each code: the settings, the task, and the edit that meets with it. */
const REFUSALS = {
  REVIEW_COMMENT_REQUIRED: { edit: { status: 'review', title: 'Not saved' } },
  COMMIT_MESSAGE_REQUIRED: { config: { autoCommit: true }, edit: review },
  BRANCH_REQUIRED: { config: { createBranch: true }, edit: review },
  RESEARCH_VERIFY_NOT_ALLOWED: { task: { type: 'Research' }, edit: { setVerify: 'pass' } },
  VERIFY_FAILED_ATTESTED: { edit: { ...review, setVerify: 'fail' } },
  VERIFY_REASON_REQUIRED: { edit: { setVerify: 'cannot' } },
  VERIFY_REQUIRED: { task: pointed, edit: review },
  RESEARCH_REPORT_REQUIRED: { task: { type: 'Research' }, edit: review },
  CHECKS_REQUIRED: { config: { checks: { test: 'true' } }, edit: review },
  CHECKS_FAILED: { config: { checks: { test: 'false' } }, first: check, edit: review },
  CHECKS_STALE: {
    config: { checks: { test: 'true' } },
    first: (project, id) => check(project, id).then(() => project.write('app.js', 'edited')),
    edit: review,
  },
  HUMAN_REQUIRED: { config: { humanDone: true }, edit: { status: 'done' } },
  TASK_CLAIMED: { task: { status: 'in-progress' }, edit: review },
  INVALID_TRANSITION: { config: strict, edit: review },
  FEEDBACK_REQUIRED: { config: strict, task: review, edit: { status: 'todo' } },
  TASK_ARCHIVED: { config: strict, task: { status: 'done' }, edit: { comment: 'Late' } },
  REASON_REQUIRED: { edit: { status: 'discarded' } },
  TASK_NOT_FOUND: { edit: { parent: 'zzzzzzzzzz' } },
  E_TOO_LARGE: { edit: { title: 'x'.repeat(501) } },
  E_USAGE: { edit: { status: 'finished' } },
};

test('every gate has a case below', () => {
  expect(Object.keys(REFUSALS)).toEqual(expect.arrayContaining(GATES.map(({ code }) => code)));
});

describe('a refusal', () => {
  // Every call reads the settings anew, so one set of processes serves all the cases.
  let sandbox, project, server, surfaces;
  beforeAll(async () => {
    sandbox = new Sandbox();
    project = sandbox.repo();
    ({ server, surfaces } = await surfacesOf(project));
  }, 120_000);
  afterAll(() => sandbox.dispose());

  test.for(Object.keys(REFUSALS))(
    '%s is the same on every surface, and writes nothing',
    async (code) => {
      const { config = {}, task, first: prepare, edit } = REFUSALS[code];
      project.configure({});
      const { id } = (await server.call('POST', '/api/tasks', { title: 'One', ...task })).task;
      project.configure(config);
      await prepare?.(project, id);
      const files = project.snapshot();

      const answers = [];
      for (const [name, { update }] of surfaces)
        answers.push([name, await update({ id, ...edit })]);

      const [[, first]] = answers;
      expect(first).toMatchObject({ ok: false, error: { code, retryable: false } });
      const expected = (name) => ({
        ...first,
        error: {
          ...first.error,
          suggestion: /CLI/i.test(name)
            ? expect.stringMatching(/--\w|vibe /)
            : expect.not.stringMatching(/--\w|vibe /),
        },
      });
      expect(answers).toEqual(surfaces.map(([name]) => [name, expected(name)]));
      expect(project.snapshot()).toEqual(files);
    },
  );
});

test('every surface claims, rehearses and hands in alike', async ({ project }) => {
  const { server, surfaces } = await surfacesOf(project);
  for (const [name, { next, update }] of surfaces) {
    expect(await next()).toEqual({ ok: true, task: null, next_actions: [] });
    const { id } = (await server.call('POST', '/api/tasks', { title: name, ...pointed })).task;
    expect(await next()).toMatchObject({
      task: { id, status: 'in-progress', claim: { agent: true } },
      next_actions: expect.arrayContaining([
        expect.stringMatching(/review --comment .* --set-verify/),
        expect.any(String),
      ]),
    });

    const [handIn, files] = [{ id, ...review, setVerify: 'pass' }, project.snapshot()];
    const rehearsed = await update({ ...handIn, dryRun: true });
    expect([rehearsed.task.status, codes(rehearsed), project.snapshot()]).toEqual([
      'review',
      ['DRY_RUN'],
      files,
    ]);
    const done = await update(handIn);
    expect(Object.keys(done)).toEqual(['ok', 'task', 'next_actions']);
    expect(done.task).toMatchObject({
      status: 'review',
      claim: null,
      verdict: 'pass',
      commentCount: 1,
    });
  }
});
