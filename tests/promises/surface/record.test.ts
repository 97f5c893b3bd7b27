import { expect, test } from 'vitest';
import { additionsTo, breaksOf, formatRecord, grown, parseRecord } from './record.ts';

const TEXT = `add: function
add().id: string
add().state: "new" "old"
add(1): object
add(1).kind: "bug" "task" optional
`;
const NOW = [
  { path: 'add', kinds: ['function'] },
  { path: 'add().id', kinds: ['string'], way: 'gives' },
  { path: 'add().state', kinds: ['"new"', '"old"'], way: 'gives' },
  { path: 'add(1)', kinds: ['object'], way: 'takes', parent: 'add' },
  { path: 'add(1).kind', kinds: ['optional', '"bug"', '"task"'], way: 'takes', parent: 'add(1)' },
];
const recorded = parseRecord(TEXT);
const changed = (path, kinds) => NOW.map((one) => (one.path === path ? { ...one, kinds } : one));
const withInput = (kinds, parent = 'add(1)') => [
  ...NOW,
  { path: `${parent}.size`, kinds, way: 'takes', parent },
];

test.for([
  [[], 'add is gone'],
  [NOW.toSpliced(1, 1), 'add().id is gone'],
  [changed('add', ['type']), 'add has lost function'],
  [changed('add().id', ['string', 'null']), 'add().id can now be null'],
  [changed('add().id', ['string', 'optional']), 'add().id can now be optional'],
  [changed('add().id', ['number']), 'add().id can now be number'],
  [changed('add().state', ['"new"']), 'add().state has lost "old"'],
  [changed('add(1).kind', ['"bug"', '"task"']), 'add(1).kind has become required'],
  [changed('add(1).kind', ['optional', '"bug"']), 'add(1).kind has lost "task"'],
  [withInput(['number']), 'add(1).size is new, and is required'],
])('it is a break that %$: $1', ([entries, message]) => {
  expect(breaksOf(recorded, entries)).toEqual([message]);
});

test.for([
  [withInput(['number', 'optional']), 'add(1).size'],
  [withInput(['number'], 'resize(1)'), 'resize(1).size'],
  [changed('add(1).kind', ['optional', 'string']), 'add(1).kind'],
  [changed('add().state', ['"new"', '"old"', '"odd"']), 'add().state'],
])('it is an addition, until recorded, that %$: $1', ([entries, path]) => {
  expect([breaksOf(recorded, entries), additionsTo(recorded, entries)]).toEqual([[], [path]]);
  const next = parseRecord(formatRecord(grown(recorded, entries)));
  expect([breaksOf(next, entries), additionsTo(next, entries)]).toEqual([[], []]);
});

test('recording takes nothing out', () => {
  expect(formatRecord(grown(recorded, changed('add(1).kind', []).slice(2)))).toBe(TEXT);
});
