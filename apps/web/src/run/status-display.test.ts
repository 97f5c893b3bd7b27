import type { Run } from '@vibe/core/internal';
import { expect, test } from 'vitest';
import { costOf, stepStatusDisplay, tokensOf } from './status-display.ts';

const steps = [
  { name: 'reviewer', kind: 'role' },
  { name: 'gate', kind: 'checks', only: ['test'] },
];
const runWith = (checks: Run['checks']) => ({ definition: { steps } as Run['definition'], checks });

test('what an agent does not report is not shown as zero', () => {
  expect([undefined, 0, 0.001, 1.234].map(costOf)).toEqual([
    undefined,
    undefined,
    '<$0.01',
    '$1.23',
  ]);
  expect(tokensOf({ input: 0, output: 0 })).toBeUndefined();
  expect(tokensOf({ input: 41_200, output: 950 })).toBe('41K tokens in, 950 out');
});

test('an answer that did not count never looks like a pass', () => {
  const step = {
    role: 'reviewer',
    decision: 'approved',
    summary: '',
    problem: 'It edited a file.',
  };
  expect(stepStatusDisplay(step, runWith({}))).toMatchObject({
    word: 'did not count',
    tone: 'warning',
  });
});

test('a checks step looks green only if it had a check to run', () => {
  const step = { role: 'gate', decision: 'passed', summary: '' };
  const wordWith = (checks: Run['checks']): string => stepStatusDisplay(step, runWith(checks)).word;
  expect(wordWith({})).toBe('nothing checked');
  expect(wordWith({ lint: 'oxlint' })).toBe('nothing checked');
  expect(wordWith({ test: 'vitest' })).toBe('passed');
});
