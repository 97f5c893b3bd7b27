import { expect, test } from 'vitest';
import { capsOf, formatKeyPress } from './key-binding.ts';

const NONE = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ['x', { key: 'X' }],
  ['shift+j', { key: 'J', shiftKey: true }],
  ['?', { key: '?', shiftKey: true }],
  ['[', { key: '[', ctrlKey: true, altKey: true }],
  ['mod+k', { key: 'k', metaKey: true }],
  ['mod+.', { key: '.', ctrlKey: true }],
  ['mod+shift+z', { key: 'Z', ctrlKey: true, shiftKey: true }],
  ['alt+arrowleft', { key: 'ArrowLeft', altKey: true }],
])('a press is spelled %s', (binding, stroke) => {
  expect(formatKeyPress({ ...NONE, ...stroke })).toBe(binding);
});

test("a binding shows the keys of the reader's keyboard", () => {
  expect([capsOf('mod+k', true), capsOf('mod+arrowup', false), capsOf('+', false)]).toEqual([
    ['⌘', 'K'],
    ['Ctrl', '↑'],
    ['+'],
  ]);
});
