import { expect, test } from 'vitest';
import { collapseReasonOf } from './changed-file.ts';
import { treeRows } from './tree-rows.ts';

test('folders come first, and a chain of them is one row', () => {
  const paths = ['README.md', 'apps/web/src/a.ts', 'apps/web/src/ui/b.ts', 'lib/x/c', 'lib/y/d'];
  const rows = treeRows(paths.map((path) => ({ path })));
  expect(rows.map(({ depth, name }) => ' '.repeat(depth) + name)).toEqual([
    'apps/web/src',
    ' ui',
    '  b.ts',
    ' a.ts',
    'lib',
    ' x',
    '  c',
    ' y',
    '  d',
    'README.md',
  ]);
  expect(rows[0]?.path).toBe('apps/web/src/');
});

test('a generated file is folded, and one that only sounds like it is not', () => {
  const fold = (path: string) =>
    collapseReasonOf({ path, binary: false, large: false, change: 'modified' });
  for (const path of ['pnpm-lock.yaml', 'a/Cargo.lock', 'a.min.js', 'web/dist/a.js', 'api.gen.ts'])
    expect(fold(path)).toBe('generated');
  for (const path of ['lock.ts', 'src/distance/a.js', 'admin.js', 'oxygen.ts'])
    expect(fold(path)).toBeNull();
});
