import assert from 'node:assert/strict';
import {
  mermaidOf,
  parseRoleFile,
  parseWorkflow,
  runSchemas,
} from '../../../packages/core/src/internal.ts';
import { Walk } from '../../../packages/core/testing/walk.ts';
import { apart, textsIn } from '../samples.ts';

const [WORKFLOWS, ROLES, TEMPLATES] = ['workflows', 'roles', 'templates'].map((folder) =>
  textsIn(`packages/runner/${folder}`),
);
const OWN_ROLES = textsIn('examples/roles');

const named = (prefix, files, make) =>
  Object.entries(files).map(([file, text]) => {
    const uses = prefix + file.replace(/\.\w+$/, '');
    return [uses, make(text, uses)];
  });
const shelved = (...entries) => {
  const all = new Map(entries.flat());
  return { names: [...all.keys()], read: (name) => all.get(name) };
};
const roleOf = (text, uses) => ({ uses, ...parseRoleFile(text) });

const SHELF = {
  roles: shelved(named('builtin/', ROLES, roleOf), named('project/', OWN_ROLES, roleOf)),
  templates: shelved(named('builtin/', TEMPLATES, (text, uses) => ({ uses, text }))),
  workflows: shelved(named('', WORKFLOWS, (text) => text)),
};

const SHARED = `name: shared
roles:
  dev: &dev { uses: builtin/developer, can_edit: true, timeout: 10m, pass_to: fix }
  lead: { <<: *dev, pass_to: inner, on_request: { stop: done }, escalate_to: person }
workflows:
  fix: { uses: quick, pass_to: lead, fail_to: dev }
  inner: { uses: solo, pass_to: done }
flow: { start: dev }
rules: { max_loops: 2, max_cost_usd: $5 }
`;

const PASSES = { planner: 'passed', developer: 'implemented', tester: 'passed' };
const FAILS = { tester: 'failed', reviewer: 'changes_requested' };

/** Carries a run out, failing each `nth` step that can fail. It must be fit to store all the way. */
function walk(workflow, nth) {
  const run = new Walk(workflow);
  for (let turn = 1; turn < 60 && ['running', 'blocked'].includes(run.run.outcome); turn += 1) {
    const [{ kind, step }, fails] = [run.effect, turn % nth === 0];
    const word = (fails && FAILS[step?.duty]) || (PASSES[step?.duty] ?? 'approved');
    const request = fails ? Object.keys(step?.onRequest ?? {})[0] : undefined;
    if (kind === 'role') run.say(word, { document: step.writes, request });
    else if (kind === 'ask') run.answer(fails ? 'Not yet' : 'yes');
    else if (kind === 'hand-in') run.feed({ kind: 'handed-in' });
    else run.check(!fails);
    runSchemas().progress.parse(run.run);
  }
}

function useWorkflow({ workflow, problems }) {
  assert.equal(
    workflow === null,
    problems.some(({ severity }) => severity === 'error'),
  );
  assert(problems.every(({ line }) => line >= 1));
  if (!workflow) return;
  runSchemas().workflow.parse(workflow);
  mermaidOf(workflow);
  for (const nth of [Infinity, 1, 3]) walk(workflow, nth);
}

/** A workflow's file, and runs of it. */
export const workflows = {
  samples: apart({
    ...WORKFLOWS,
    ...textsIn('examples/workflows'),
    'shared.yaml': SHARED,
  }),
  // It can name itself.
  read: ({ text }) =>
    parseWorkflow(text, {
      ...SHELF,
      workflows: {
        names: [...SHELF.workflows.names, 'shared'],
        read: (name) => SHELF.workflows.read(name) ?? text,
      },
    }),
  accepts: ({ workflow }) => workflow,
  use: useWorkflow,
};

const ALONE = 'name: a\nroles: { a: { uses: project/a, pass_to: done } }\nflow: { start: a }';

/** A role's file, and runs of a workflow that uses it. */
export const roles = {
  samples: apart({
    ...OWN_ROLES,
    'tester.md': ROLES['tester.md'],
    'other.md':
      '---\ndescription: Use it: always\nmodel: inherit\ntools: [Read, Bash]\n---\nLook.\n',
  }),
  read: ({ text }) => roleOf(text, 'project/a'),
  accepts: ({ problems }) => problems.length === 0,
  use: (role) =>
    useWorkflow(parseWorkflow(ALONE, { ...SHELF, roles: shelved([[role.uses, role]]) })),
};
