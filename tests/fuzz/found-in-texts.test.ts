// The faults that were found in reading answers, replies, plans, workflows and the config.
import { describe, expect, test } from 'vitest';
import {
  citedIn,
  keyOf,
  parseConfig,
  parseRoleFile,
  readAnswer,
  readReply,
  normalizeForSearch,
} from '../../packages/core/src/internal.ts';
import { CAREFUL, parse } from '../../packages/core/testing/workflows.ts';
import { flood, nested, numbered, promptly } from './promptly.ts';

const MARKS = flood('\u0301\u0316');
const refusal = (code, cause) =>
  expect.objectContaining({ code, message: expect.stringMatching(cause) });

describe('an answer', () => {
  test.for([
    ['objects', flood('{"decision":"failed"}\nText\n', 2e6)],
    ['escaped quotes', `"${flood('\\"')}`],
    ['opening tags', flood('<document>\n', 2e6)],
    ['underscores in a decision', `Decision: ${flood('_')}failed${flood('_')}`],
    ['underscores in a request', `Request: ${flood('_')}!`],
  ])('with a flood of %s keeps its decision', ([, text]) => {
    expect(promptly(() => readAnswer(`${text}\nDecision: failed`)).decision).toBe('failed');
  });

  test('that is nested too deeply does not count, and says why', () => {
    expect(readAnswer(`{"decision": "passed", "summary": ${nested(20_000)}}`)).toMatchObject({
      decision: null,
      problem: expect.stringContaining('not valid JSON'),
    });
  });

  test('may ask for a branch in italics', () => {
    expect(readAnswer('Decision: passed\nRequest: _new_plan_').request).toBe('new_plan');
  });

  test('has findings that are known by their words, however long', () => {
    expect(promptly(() => keyOf({ text: `${flood('a')} in b.js:12` }))).toBe(
      `${flood('a')} in b js`,
    );
  });
});

describe('a reply', () => {
  const task = { id: '4k7mxbqrst', title: 'A', question: { text: 'Which?', options: ['Red'] } };
  test.for([
    ['spaces', `no${flood(' ')}way`],
    ['combining marks', `a${MARKS}`],
  ])('with a flood of %s is an answer in words', ([, answer]) => {
    expect(promptly(() => readReply(`4k7m ${answer}`, 0, { open: [task] }))).toEqual({
      task,
      answer,
    });
  });
});

test('a text with a flood of combining marks can be searched', () => {
  expect(promptly(() => normalizeForSearch(`Café ${MARKS} Ünd`))).toMatch(/^cafe .* und$/);
});

test('a description that only begins like the citation of a plan cites none', () => {
  expect(promptly(() => citedIn(`From the plan "${flood('" in `', 4e6)}`))).toBeUndefined();
});

test('a config that is nested too deeply is refused by name', () => {
  expect(() => parseConfig(`{"name": ${nested(20_000)}}`, 'config.json')).toThrow(
    refusal('E_USAGE', /config.json is nested too deeply/),
  );
});

describe('a workflow or a role', () => {
  const multiplying = (use) =>
    `a0: &a0 { a: 1 }\n${numbered(30, (at) => `a${at + 1}: &a${at + 1} ${use(`*a${at}, `.repeat(9))}\n`)}`;

  test.for([
    ['aliases that multiply', multiplying((all) => `[${all}]`), /aliases/],
    ['merges that multiply', multiplying((all) => `{ <<: [${all}] }`), /aliases/],
    [
      'many copies of a long text',
      `a: &a ${flood('x', 9e5)}\nb: [${'*a,'.repeat(150)}]`,
      /aliases/,
    ],
    ['an alias within its anchor', 'a: &a { <<: *a }', /aliases/],
    ['thousands of aliases', `a: [${numbered(3000, (at) => `&a${at} 1, *a${at},`)}]`, /aliases/],
    ['a flood of keys', numbered(100_000, (at) => `k${at}: 1\n`), /too many keys/],
    ['a flood of levels', `a:\n${'- '.repeat(9000)}1\nb: 1`, /nested more than 50/],
  ])('with %s is too large', ([, text, cause]) => {
    expect(() => promptly(() => parse(text))).toThrow(refusal('E_TOO_LARGE', cause));
    expect(() => promptly(() => parseRoleFile(`---\n${text}\n---\nWork.`))).toThrow(
      refusal('E_TOO_LARGE', cause),
    );
  });

  test('is told of its first hundred unknown keys, and still of its error', () => {
    const keys = numbered(2000, (at) => `k${at}: 1\n`);
    const { problems } = promptly(() => parse(`${keys}${CAREFUL.replace('start:', 'begin:')}`));
    const errors = problems.filter(({ severity }) => severity === 'error');
    expect([problems.length, errors]).toMatchObject([101, [{ message: 'flow.start is missing.' }]]);
  });

  test.for([
    [`loops: { a: { steps: "${flood('x,')}" } }`, /steps must be a list of up to 200/],
    [`gates: { q: { kind: quality, min_pass_rate: "1${flood(' ')}1" } }`, /min_pass_rate can't be/],
  ])('is told of a flood in one value: %#', ([text, cause]) => {
    const { problems } = promptly(() => parse(text));
    expect(problems.map(({ message }) => message).join('\n')).toMatch(cause);
  });
});
