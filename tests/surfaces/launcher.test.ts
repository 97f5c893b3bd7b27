import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { cacheIn } from '../../apps/cli/src/launcher/load.ts';
import { BIN } from '../support/project.ts';

test.for(['platform', 'arch'])("the build's compiled code is not used on another %s", (what) => {
  const isFound = () => fs.existsSync(cacheIn(path.dirname(BIN)));
  const here = isFound();
  const elsewhere = vi.spyOn(process, what, 'get').mockReturnValue('other');
  const there = isFound();
  elsewhere.mockRestore();
  expect([here, there]).toEqual([true, false]);
});
