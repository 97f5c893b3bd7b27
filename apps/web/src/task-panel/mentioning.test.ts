import { expect, test } from 'vitest';
import { partialMention, handleFor, peopleMatching } from './mentioning.ts';

const PEOPLE = [
  { email: 'admin@example.com', name: 'Board Admin' },
  { email: 'dev@example.com', name: '开发者' },
  { email: 'dev@example.org', name: 'Developer' },
];

test('a mention begins at an @ that is no part of an address or a path', () => {
  const texts = ['@', 'ask @De', '请看@开', '(@dev@ex', 'dev@ex', 'pkg/@sc', '@dev and'];
  expect(texts.map(partialMention)).toEqual([
    '',
    'De',
    '开',
    'dev@ex',
    undefined,
    undefined,
    undefined,
  ]);
});

test('people are found by the start of their address, or of a word of their name', () => {
  const found = (typed) => peopleMatching(PEOPLE, typed).map(({ email }) => email);
  expect([found('BOA'), found('开'), found('dev@example.o'), found('example')]).toEqual([
    ['admin@example.com'],
    ['dev@example.com'],
    ['dev@example.org'],
    [],
  ]);
});

test('two addresses that start alike are mentioned whole', () => {
  expect(PEOPLE.map((one) => handleFor(one, PEOPLE))).toEqual([
    'admin',
    'dev@example.com',
    'dev@example.org',
  ]);
});
