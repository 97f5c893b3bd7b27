import { expect, test } from 'vitest';
import { parseLease, parsePriority, parseStatus, parseTaskType } from '../internal.ts';

test('words are read as people type them', () => {
  for (const typed of ['doing', 'in_progress', 'In Progress', 'IN-PROGRESS']) {
    expect(parseStatus(typed)).toBe('in-progress');
  }
  expect(parseStatus('waiting_decision')).toBe('waiting');
  expect(parsePriority('Normal')).toBe('Medium');
  expect(parseTaskType('bug')).toBe('Bug');
  expect(['90s', '1.5h', '2 Days'].map(parseLease)).toEqual([90_000, 5_400_000, 172_800_000]);
});

test.each(['', 'constructor', '__proto__'])('%j is no status', (typed) => {
  expect(() => parseStatus(typed)).toThrow('is not a status');
});

test.each(['30', '-5m', '0s', '2y', 'soon'])('%j is no lease', (typed) => {
  expect(() => parseLease(typed)).toThrow('not a length of time');
});
