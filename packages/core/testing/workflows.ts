import { parseWorkflow } from '../src/internal.ts';

const DUTIES = {
  architect: 'planner',
  developer: 'developer',
  tester: 'tester',
  reviewer: 'reviewer',
};

/** Parses a workflow whose roles are four plain built-in ones. `others` are the texts of those that it can use. */
export const parse = (text, others = {}) =>
  parseWorkflow(text, {
    roles: {
      names: Object.keys(DUTIES).map((name) => `builtin/${name}`),
      read: (name) => ({
        uses: name,
        duty: DUTIES[name.slice('builtin/'.length)],
        prompt: 'Work.',
        problems: [],
      }),
    },
    templates: { names: ['builtin/prd'], read: (uses) => ({ uses, text: '# PRD' }) },
    workflows: { names: Object.keys(others), read: (name) => others[name] },
  });

export const CAREFUL = `name: careful
roles:
  developer: { uses: builtin/developer, can_edit: true, pass_to: tester }
  tester: { uses: builtin/tester, pass_to: reviewer, fail_to: developer }
  reviewer:
    uses: builtin/reviewer
    prompt: Look hardest at error handling.
    pass_to: sign-off
    fail_to: developer
gates:
  sign-off: { kind: approval, pass_to: done, fail_to: developer }
flow: { start: developer }
rules: { require_tests: true, require_final_review: true }
`;
