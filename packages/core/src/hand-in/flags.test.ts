import { expect, test } from 'vitest';
import { fileFlags, manifestFlags } from '../internal.ts';

test("Vibe's own files, test settings and a check's script are pointed out, and code is not", () => {
  const flagged = [
    '.vibe/config.json',
    'web/vitest.config.ts',
    'conftest.py',
    'Makefile',
    'ci/test.sh',
  ];
  const flags = fileFlags([...flagged, 'src/config.ts', 'src/cart.test.ts'], {
    test: 'sh ./ci/test.sh',
  });
  expect(flags.map((flag) => flag.split(':')[0])).toEqual(flagged);
});

test("a package's scripts are pointed out, and its dependencies are not", () => {
  const before = '{"scripts": {"test": "jest"}}';
  expect(
    manifestFlags('package.json', before, '{"scripts":{"test":"jest"},"dependencies":{"a":"1"}}'),
  ).toEqual([]);
  expect(manifestFlags('package.json', before, '{"scripts": {"test": "true"}}')).toEqual([
    'package.json: scripts changed.',
  ]);
  expect(manifestFlags('package.json', before, '')).toEqual(['package.json: scripts changed.']);
});
