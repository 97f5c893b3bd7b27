import path from 'node:path';
import { ROOT } from '../../project.ts';
import type { Entry, Recorded } from './record.ts';
import { Exports } from './types.ts';

/** The packages that pack as libraries. */
export const LIBRARIES = ['core', 'board', 'store-fs', 'overlay', 'variants'];

/** Their exports, and as `served` the inputs and results that only a server has. */
export function readLibraries(recorded: Recorded): Record<string, Entry[]> {
  const here = (file) => path.join(import.meta.dirname, file);
  const modules = Object.fromEntries([
    ...LIBRARIES.map((name) => [name, path.join(ROOT, 'packages', name, 'src/index.ts')]),
    ['served', here('served.ts')],
  ]);
  // The type `Board` has each operation's input and result already.
  const leftOut = /^board operations\.\w+\./;
  return new Exports(here('tsconfig.json'), modules, recorded, leftOut).read();
}
