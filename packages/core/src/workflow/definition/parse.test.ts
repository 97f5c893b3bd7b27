import { expect, test } from 'vitest';
import { CAREFUL, parse } from '../../../testing/workflows.ts';
import { parseRoleFile } from '../../internal.ts';

const problemsOf = (text) =>
  parse(text).problems.map(({ line, severity, message }) => `${line} ${severity}: ${message}`);

test('an omitted boolean is false, and max_loops is 3', () => {
  const { workflow, problems } = parse(CAREFUL);
  expect(problems).toEqual([]);
  expect(workflow).toMatchObject({
    maxLoops: 3,
    start: 'developer',
    steps: [
      { canEdit: true, canRunCommands: false },
      { duty: 'tester' },
      { failTo: 'developer' },
      { kind: 'approval' },
    ],
  });
});

test.each([
  ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['bare CRs', (text) => text.replaceAll('\n', '\r')],
  [
    'other letter case',
    (text) =>
      text
        .replace('can_edit: true', 'Can-Edit: Yes')
        .replace('pass_to: done', 'passTo: Done')
        .replace('builtin/tester', 'Builtin/Tester'),
  ],
  [
    'a merged anchor',
    (text) =>
      text
        .replace('tester: { uses', 'tester: { <<: &back { fail_to: developer }, uses')
        .replace('    fail_to: developer', '    <<: *back'),
  ],
])('a file with %s reads like a clean one', (_name, saved) => {
  expect(parse(saved(CAREFUL))).toEqual(parse(CAREFUL));
});

test('every problem is reported at once, with its line', () => {
  const text = `name: broken
roles:
  one:
    uses: builtin/wizard
    can_edit: maybe
    pass_to: two
  two:
    pass_to: one
    fail_to: done
  three:
    prompt: Help.
    pass_to: nowhere
    colour: red
rules:
  max_loops: 0
`;
  expect(parse(text).workflow).toBeNull();
  expect(problemsOf(text)).toEqual([
    '1 error: flow.start is missing.',
    '4 error: There is no role builtin/wizard.',
    '5 error: can_edit can\'t be "maybe".',
    '7 error: The role two has neither uses nor prompt.',
    '8 error: pass_to goes round for ever: one → two → one.',
    "9 error: fail_to can't be done.",
    '12 error: pass_to names "nowhere", which is no role or gate.',
    '13 warning: The key "colour" is unknown, and has no effect.',
    '15 error: max_loops can\'t be "0".',
  ]);
  expect(parse(text).problems.filter(({ remedy }) => !remedy)).toEqual([]);
});

test('a way to done that skips a required role is an error, also through fail_to', () => {
  const skipping = CAREFUL.replace(
    'pass_to: reviewer, fail_to: developer',
    'pass_to: reviewer, fail_to: sign-off',
  );
  expect(problemsOf(skipping)).toEqual([
    '11 error: require_tests is on, but no tester has passed on the way developer → tester → sign-off → done.',
    '11 error: require_final_review is on, but no reviewer has passed on the way developer → tester → sign-off → done.',
  ]);
  expect(problemsOf(CAREFUL.replace('uses: builtin/tester', 'prompt: Test it'))).toEqual([
    expect.stringContaining('require_tests'),
  ]);
});

test('a step that nothing reaches is only a warning', () => {
  const text = CAREFUL.replace('gates:', '  spare: { prompt: Wait., pass_to: done }\ngates:');
  expect([problemsOf(text), parse(text).workflow.name]).toEqual([
    ['10 warning: Nothing leads to spare.'],
    'careful',
  ]);
});

test.each([
  ['', /^1 error: There is no role/],
  ['- a list', /^1 error: The file must hold keys/],
  ['name: x\nroles:\n\tone: 1\n', /^3 error: This is not valid YAML/],
  [`${CAREFUL}name: again\n`, /^14 error: This is not valid YAML/],
  [CAREFUL.replace('sign-off: {', 'tester: {').replace('sign-off', 'done'), /name tester is taken/],
])('a file that is no workflow is refused: %#', (text, expected) => {
  expect(parse(text).workflow).toBeNull();
  expect(problemsOf(text)).toContainEqual(expect.stringMatching(expected));
});

test.each([
  [CAREFUL.replace('name: ', 'name:\u00a0'), /no-break/],
  [`\`\`\`yaml\n${CAREFUL}\`\`\`\n`, /Take out the lines/],
])('what was pasted in with a workflow is named: %#', (text, remedy) => {
  expect(parse(text).problems[0].remedy).toMatch(remedy);
});

test("a role file's front matter is optional, and may be another tool's", () => {
  const text =
    '\ufeff---\r\nname: docs\r\ndescription: Use when: docs change\r\ntools: [Read, Edit]\r\nmodel: inherit\r\ncolor: red\r\n---\r\nRead them.\r\n\r\n---\r\nAll.';
  expect(parseRoleFile(text)).toEqual({
    description: 'Use when: docs change',
    prompt: 'Read them.\n\n---\nAll.',
    canEdit: true,
    canRunCommands: false,
    problems: [],
  });
  expect(parseRoleFile('Just read.')).toMatchObject({ prompt: 'Just read.', problems: [] });
  expect(parseRoleFile('---\nduty: chef\n---\n').problems).toMatchObject([
    { line: 1 },
    { line: 2 },
  ]);
});

test('each mistake with loops, branches, documents, escalation and child tasks has its line and remedy', () => {
  const text = `name: broken
roles:
  one:
    uses: builtin/architect
    template: builtin/prd
    reads: [plan]
    splits: true
    escalate_to: two
    pass_to: two
  two:
    prompt: Help.
    writes: progress
    template: builtin/novel
    escalate_to: one
    on_request: { again: one, lost: nowhere }
    pass_to: three
  three: { prompt: Help., escalate_to: gate, pass_to: gate }
gates:
  gate: { kind: quality, min_pass_rate: 0.95, pass_to: sign }
  sign: { kind: approval, pass_to: done }
loops:
  first: { steps: [gate, sign, four], max_rounds: 1.5 }
  second: { steps: [gate], stop_when: [bored] }
  third: { max_rounds: 2 }
flow: { start: one }
rules: { keep_documents: true }
`;
  expect(problemsOf(text)).toEqual([
    '5 error: It has a template, and writes no document.',
    '6 error: No role writes plan.md.',
    '7 error: No role takes the tasks that it makes.',
    '12 error: With keep_documents, Vibe itself writes progress.md.',
    '13 error: There is no template builtin/novel.',
    '14 error: escalate_to goes round for ever: one → two → one.',
    '15 error: lost names "nowhere", which is no role or gate.',
    '15 error: on_request goes round for ever: one → two → one.',
    "17 error: gate is a gate, and can't take work over.",
    '19 error: min_pass_rate can\'t be "0.95".',
    '22 error: sign is an approval, and a rejection counts towards max_loops.',
    '22 error: The loop names "four", which is no role or gate of this file.',
    '22 error: max_rounds can\'t be "1.5".',
    '23 error: gate is in the loop first already.',
    '23 error: There is no stop rule bored.',
    '24 error: The loop third has no steps.',
  ]);
  expect(parse(text).problems.filter(({ remedy }) => !remedy)).toEqual([]);
});

test.each(['on_request: { skip: done }', 'escalate_to: sign-off'])(
  '%s is a way to done too',
  (key) => {
    expect(problemsOf(CAREFUL.replace('can_edit: true', `can_edit: true, ${key}`))).toContainEqual(
      expect.stringContaining('require_tests is on'),
    );
  },
);

const using = (name) => `name: outer
roles:
  plan: { uses: builtin/architect, pass_to: build }
workflows:
  build: { uses: ${name}, pass_to: done }
flow: { start: plan }
`;

test('a workflow that is used becomes plain steps, and keeps its own limit', () => {
  const { workflow, problems } = parse(using('careful'), { careful: CAREFUL });
  expect(problems).toEqual([]);
  expect(
    workflow.steps.map(({ name, passTo, failTo, loop }) => [name, passTo, failTo, loop]),
  ).toEqual([
    ['plan', 'build/developer', undefined, undefined],
    ['build/developer', 'build/tester', undefined, undefined],
    ['build/tester', 'build/reviewer', 'build/developer', 'build/max_loops'],
    ['build/reviewer', 'build/sign-off', 'build/developer', 'build/max_loops'],
    ['build/sign-off', 'done', 'build/developer', undefined],
  ]);
  expect(workflow.loops).toMatchObject([{ name: 'build/max_loops', maxRounds: 3 }]);
});

test.each([
  [{}, 'There is no workflow inner.'],
  [{ inner: using('inner') }, 'Line 5 of inner: inner would be used inside itself.'],
  [{ inner: CAREFUL.replace('true', 'maybe') }, 'Line 3 of inner: can_edit can\'t be "maybe".'],
])("a used workflow's mistake is told at the line that uses it: %#", (others, message) => {
  expect(parse(using('inner'), others).problems).toMatchObject([{ line: 5, message }]);
});
