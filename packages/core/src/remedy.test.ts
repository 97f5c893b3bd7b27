import { expect, test } from 'vitest';
import { Refusal } from './refusal.ts';
import { actionTerm, inputTerm, remedyOf } from './remedy.ts';

const check = actionTerm('vibe check 4k7m', 'run_checks');
const remedy = remedyOf`Use ${check}, or give ${inputTerm('--waive-checks', 'waiveChecks')} a reason.`;
const refusal = new Refusal('CHECKS_REQUIRED', 'A check has not run.', remedy);

test.for([
  ['cli', 'Use vibe check 4k7m, or give --waive-checks a reason.'],
  ['mcp', 'Use run_checks, or give waiveChecks a reason.'],
  ['rest', 'Use POST /api/tasks/<id>/checks, or give waiveChecks a reason.'],
  ['board', 'Use "Run checks", or give "waive checks" a reason.'],
])(
  'a remedy speaks only of the surface %s, also after it has crossed the network',
  ([surface, suggestion]) => {
    const received = Refusal.of(JSON.parse(JSON.stringify(refusal.toPortable())));
    expect(received.shownOn(surface)).toEqual({ ...refusal.toJSON(), suggestion });
  },
);

test('a tool that renames an input is answered with its own name for it', () => {
  expect(refusal.shownOn('mcp', { waiveChecks: 'skip' }).suggestion).toContain(
    'give skip a reason',
  );
});

test('a suggestion that has been replaced is shown as it is', () => {
  const replaced = Refusal.of({ ...refusal.toPortable(), suggestion: 'Try again.' });
  expect(replaced.shownOn('mcp').suggestion).toBe('Try again.');
});
