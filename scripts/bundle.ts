// Bundles the CLI, with the built board beside it, into dist/ or the folder given.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { build, type Plugin } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { licenseTexts } from './licenses.ts';

const root = path.join(import.meta.dirname, '..');
const dir = path.resolve(process.argv[2] ?? path.join(root, 'dist'));

const quickLibsql: Plugin = {
  name: 'quick-libsql',
  transform: {
    filter: { id: /[\\/]libsql[\\/]index\.js$/ },
    handler(code, id) {
      const loader = /const \{ load, currentTarget \}.*?\n\}\n/s;
      if (!loader.test(code)) throw new Error("libsql's loader has changed; see libsql-native.ts.");
      const { optionalDependencies } = createRequire(id)('./package.json') as typeof manifest;
      if (!isDeepStrictEqual(optionalDependencies, manifest.optionalDependencies))
        throw new Error("Copy libsql's optionalDependencies to the root's package.json.");
      const ours = JSON.stringify(path.join(import.meta.dirname, 'libsql-native.ts'));
      return code.replace(loader, `const { loadNative: requireNative } = require(${ours});\n`);
    },
  },
};

/** Commander loads this slow module for subcommands that are programs of their own, and Vibe has none. */
const quickCommander: Plugin = {
  name: 'quick-commander',
  transform: {
    filter: { id: /[\\/]commander[\\/]lib[\\/]command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", 'undefined'),
  },
};

/** Prisma's adapter imports this client, which @vibe/store-sqlite replaces with its own. */
const noLibsqlClient: Plugin = {
  name: 'no-libsql-client',
  resolveId: { filter: { id: /^@libsql\/client$/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /@libsql\/client$/ },
    handler: () => 'export const createClient = undefined;',
  },
};

/** pg's packages require each other, and would each be given the wrapper that is meant for an import. */
const pgAsRequired: Plugin = {
  name: 'pg-as-required',
  resolveId: {
    filter: { id: /^pg(-pool|-protocol|-connection-string)?$/ },
    handler: (id, importer = '', { kind }) =>
      kind === 'require-call' ? createRequire(importer).resolve(id) : null,
  },
};

fs.rmSync(dir, { recursive: true, force: true });
await build({
  cwd: root,
  input: { main: 'apps/cli/src/vibe.ts', reap: 'packages/runner/src/process/reap.ts' },
  platform: 'node',
  plugins: [quickLibsql, quickCommander, noLibsqlClient, pgAsRequired],
  external: ['playwright-core', 'pg-native'],
  resolve: {
    conditionNames: ['@vibe/source', 'node', 'import', 'default'],
    mainFields: ['module', 'main'],
  },
  moduleTypes: { '.md': 'text', '.sql': 'text', '.yaml': 'text' },
  transform: { target: 'node20.19' },
  output: {
    dir,
    // CommonJS starts sooner than a module does, and so does less text.
    format: 'cjs',
    minify: true,
    // The launcher gives the bundle `require`, and no `import`.
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
  },
});
const main = path.join(dir, 'main.cjs');
const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
fs.writeFileSync(main, fs.readFileSync(main, 'utf8').replace(/[\x80-\uffff]/g, escaped));
for (const name of ['vibe', 'warm']) {
  const output = { file: path.join(dir, `${name}.cjs`), format: 'cjs' } as const;
  await build({ cwd: root, input: `scripts/launcher/${name}.ts`, platform: 'node', output });
}

// Compiling is a fifth of a short command's time, so the usual ones are compiled here, once.
const project = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-warm-'));
fs.mkdirSync(path.join(project, '.vibe'));
for (const flags of [['--add', '--title', 'One'], ['--next', '--json'], []]) {
  const env = { PATH: process.env.PATH, HOME: path.join(project, 'home') };
  execFileSync(process.execPath, [path.join(dir, 'warm.cjs'), 'tasks', ...flags], {
    cwd: project,
    env,
  });
}
for (const used of [project, path.join(dir, 'warm.cjs')]) fs.rmSync(used, { recursive: true });

fs.chmodSync(path.join(dir, 'vibe.cjs'), 0o755);
fs.writeFileSync(path.join(dir, 'licenses.txt'), licenseTexts(root));
fs.cpSync(path.join(root, 'packages/overlay/dist'), path.join(dir, 'overlay'), {
  recursive: true,
  filter: (file) => path.basename(file) !== 'lib',
});
fs.cpSync(path.join(root, 'apps/web/out'), path.join(dir, 'web'), { recursive: true });
