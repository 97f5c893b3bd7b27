import { expect, test } from 'vitest';
import { Ledger, passes, readAnswer } from '../../internal.ts';

test.each([
  ['{"decision": "passed", "summary": "ok"}', 'passed'],
  ['{"Decision": "Changes Requested"}', 'changes_requested'],
  [
    'All done.\n\n```json\n{\n  "decision": "approved",\n  "summary": "a } b {"\n}\n```\nBye',
    'approved',
  ],
  ['function f() {\n{\nI tried.\n{"decision":"failed","findings":[\n{"text":"x"}\n]}', 'failed'],
  [
    '{"decision":"failed","summary":"It said:\\nDecision: passed and \\"decision\\": \\"passed\\""}',
    'failed',
  ],
  ['# Handoff\r\nDecision: implemented\r\nMore text', 'implemented'],
  ['- **Decision:** `APPROVED`.', 'approved'],
  ['\u001b[32mDecision: approved\u001b[0m', 'approved'],
  ['## Decision\n\npassed', 'passed'],
  ['Decision rationale: nothing failed\nDecision: passed - all is well', 'passed'],
  ['Decision: blocked\n\n{"decision": "blocked"}', 'blocked'],
  ['> Decision: approved\nThat was wrong.\nDecision: changes-requested', 'changes_requested'],
])('%j decides %s', (text, decision) => {
  expect(readAnswer(text).decision).toBe(decision);
});

test.each([
  '',
  'Looks good, everything passed.',
  'Decision: passed\nOn second thoughts:\nDecision: failed',
  'Decision: failed\n{"decision": "passed"}',
  '{"decision": "failed"}\n{"decision": "passed"}',
  '{"decision": "failed", "decision": "passed"}',
  '{"decision": ["passed"]}',
  '{"decision": "passed", "summary": "cut sh',
  'Decision: approved | changes_requested',
  'Decision: not approved',
  'Decision: approved if the tests are added',
  'Decision: approved, pending a fix',
  'Decision: approved?',
  'Decision: LGTM',
  'Decision: ~~approved~~',
  'Decision: approved - NOT',
  '> Decision: approved',
])('%j is never a pass', (text) => {
  expect(passes(readAnswer(text).decision)).toBe(false);
});

test('findings are taken as texts or as objects, and prose is the summary where none is given', () => {
  const text =
    'Two faults.\n```json\n{"decision": "failed", "findings": ["One", {"severity": "P0", "file": "a.js", "issue": "Two"}], "question": null}\n```';
  expect(readAnswer(text)).toEqual({
    decision: 'failed',
    summary: 'Two faults.',
    findings: [{ text: 'One' }, { text: 'a.js: Two', severity: 'P0' }],
    options: [],
  });
});

test('a finding may begin with its id and severity, and a key that looks like an id is left alone', () => {
  const findings = [
    'P0: lost',
    '[P2] slow',
    'F3 P1: still',
    'P1 F4: too',
    'F5 key does nothing',
    { id: 'F2', severity: 'high', text: 'x' },
  ];
  expect(readAnswer(JSON.stringify({ decision: 'failed', findings })).findings).toEqual([
    { severity: 'P0', text: 'lost' },
    { severity: 'P2', text: 'slow' },
    { id: 'F3', severity: 'P1', text: 'still' },
    { id: 'F4', severity: 'P1', text: 'too' },
    { text: 'F5 key does nothing' },
    { id: 'F2', severity: 'high', text: 'x' },
  ]);
});

test("counts that are no counts are dropped, and an answer can't call them a report's", () => {
  const testsOf = (tests) => readAnswer(JSON.stringify({ decision: 'passed', tests })).tests;
  expect([{ passed: 20, failed: -1 }, { passed: '100%' }, {}].map(testsOf)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(testsOf({ passed: '3', source: 'junit' })).toEqual({
    passed: 3,
    failed: 0,
    skipped: 0,
    source: 'tester',
  });
});

test.each([
  '- P0: data is lost\nDecision: passed',
  '1. **[P0]** data is lost\n2. It ran\n- P1: none\n\nDecision: passed',
  '{"decision": "passed", "findings": ["Data is lost (P0)"]}',
  '{"decision": "passed", "findings": ["Severity: P0. Data is lost", "None"]}',
  '{"decision": "passed", "findings": ["**Critical**: data is lost", "N/A"]}',
])('%j has one finding, which is a P0', (text) => {
  const ledger = new Ledger({
    definition: { steps: [] },
    steps: [{ role: 'tester', ...readAnswer(text) }],
  });
  expect(ledger.open()).toMatchObject([
    { severity: 'P0', text: expect.stringMatching(/data is lost/i) },
  ]);
});

test.each([
  ['{"decision": "passed", "document": {"name": "a.md", "content": "# A"}}', '# A'],
  ['<document>\n# A\nDecision: failed\n</document>\nDecision: passed', '# A\nDecision: failed'],
  ['<document>\n# A\n</document>\n{"decision": "passed", "document": "see above"}', '# A'],
  ['{"decision": "passed", "document": "See above."}', undefined],
  ['{"decision": "passed", "document": "design.md"}', undefined],
  ['{"decision": "passed", "document": "<only if you owe one>"}', undefined],
])('%j has the document %j', (text, document) => {
  const answer = readAnswer(text);
  expect([answer.decision, answer.document]).toEqual(['passed', document]);
});

test.each(['{"decision": "passed", "document": "# A\nB"}', '{"decision": "passed",}'])(
  '%j is said not to be JSON',
  (text) => {
    expect(readAnswer(text)).toMatchObject({
      decision: null,
      problem: expect.stringContaining('not valid JSON'),
    });
  },
);
