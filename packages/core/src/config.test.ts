import { expect, test } from 'vitest';
import { parseConfig } from './internal.ts';

const parse = (text) => parseConfig(text, 'config.json');

test('keys and words are read in any letter case, and null means not set', () => {
  expect(
    parse('{"AutoCommit": true, "auto_push": false, "flow": "Strict", "lease": null}'),
  ).toEqual({
    autoCommit: true,
    autoPush: false,
    flow: 'strict',
  });
  expect(parse('\r\n')).toEqual({});
});

test.each([
  ['{"autoCommit": true,', 'not valid JSON', 'one JSON object'],
  ['[]', 'does not hold a JSON object', 'one JSON object'],
  ['{"autoComit": true}', '"autoComit"', 'autoCommit'],
  ['{"autoCommit": "yes"}', '"autoCommit"', 'true or false'],
  ['{"flow": "loose"}', '"flow"', '"open" or "strict"'],
  ['{"lease": "30"}', '"lease"', '30m'],
  ['{"boardBranch": "a b"}', '"boardBranch"', 'branch name'],
  ['{"flow": "open", "Flow": "strict"}', 'twice', 'Remove one'],
])('%s is refused with its cause and remedy', (text, cause, remedy) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({
      code: 'E_USAGE',
      message: expect.stringContaining(cause),
      suggestion: expect.stringContaining(remedy),
    }),
  );
});

test('a newer format is refused before any of its keys is judged', () => {
  expect(() => parse('{"later": 1, "format": 2}')).toThrow(
    expect.objectContaining({ code: 'E_FORMAT_NEWER' }),
  );
});
