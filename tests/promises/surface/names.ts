import fs from 'node:fs';
import path from 'node:path';
import { exitCode, HTTP_STATUS } from '../../../packages/core/src/index.ts';
import { BIN, ROOT } from '../../project.ts';
import { LIBRARIES } from './libraries.ts';
import type { Entry } from './record.ts';

const manifestOf = (folder) => JSON.parse(fs.readFileSync(path.join(ROOT, folder, 'package.json')));

function variablesInBundle(): string[] {
  const dist = path.dirname(BIN);
  return fs
    .readdirSync(dist)
    .filter((name) => name.endsWith('.cjs'))
    .flatMap((name) => fs.readFileSync(path.join(dist, name), 'utf8').match(/\bVIBE_\w+/g) ?? []);
}

/** Each refusal's status and exit code, and the names of programs, entry points, variables, workflows and roles. */
export function readNames(): Entry[] {
  const builtIn = (folder) =>
    fs.readdirSync(path.join(ROOT, 'packages/runner', folder)).map((one) => path.parse(one).name);
  const names = [
    ...Object.keys(manifestOf('.').bin).map((name) => `program ${name}`),
    ...LIBRARIES.map((folder) => manifestOf(`packages/${folder}`)).flatMap(({ name, exports }) =>
      Object.keys(exports).map((entry) => `module ${path.posix.join(name, entry)}`),
    ),
    ...variablesInBundle().map((name) => `variable ${name}`),
    ...builtIn('workflows').map((name) => `workflow ${name}`),
    ...builtIn('roles').map((name) => `role ${name}`),
  ];
  return [
    ...names.map((name) => ({ path: name, kinds: [] })),
    ...Object.entries(HTTP_STATUS).map(([code, status]) => ({
      path: `refusal ${code}`,
      kinds: [`http-${status}`, `exit-${exitCode(code)}`],
    })),
  ];
}
