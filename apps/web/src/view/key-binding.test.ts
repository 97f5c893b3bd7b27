import { expect, test } from 'vitest';
import { keyLabelsOf, formatKeyPress } from './key-binding.ts';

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
  expect([
    keyLabelsOf('mod+k', true),
    keyLabelsOf('mod+arrowup', false),
    keyLabelsOf('+', false),
  ]).toEqual([['⌘', 'K'], ['Ctrl', '↑'], ['+']]);
});
