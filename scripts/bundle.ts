// Bundles the CLI, with the built board beside it, into dist/ or the folder given.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'rolldown';
import { plugins } from './bundle-plugins.ts';
import { licenseTexts } from './licenses.ts';

const root = path.join(import.meta.dirname, '..');
const dir = path.resolve(process.argv[2] ?? path.join(root, 'dist'));

fs.rmSync(dir, { recursive: true, force: true });
await build({
  cwd: root,
  input: { main: 'apps/cli/src/main.ts', reap: 'packages/runner/src/process/reap.ts' },
  platform: 'node',
  plugins,
  external: ['pg-native'],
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
    // `require` is quicker than `import`, which first starts Node's loader of modules.
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
  },
});
await build({
  cwd: root,
  input: 'apps/cli/src/bin.ts',
  platform: 'node',
  output: { file: path.join(dir, 'vibe.cjs'), format: 'cjs' },
});

fs.chmodSync(path.join(dir, 'vibe.cjs'), 0o755);
fs.writeFileSync(path.join(dir, 'licenses.txt'), licenseTexts(root));
fs.cpSync(path.join(root, 'packages/overlay/dist'), path.join(dir, 'overlay'), {
  recursive: true,
  filter: (file) => path.basename(file) !== 'lib',
});
fs.cpSync(path.join(root, 'apps/web/out'), path.join(dir, 'web'), { recursive: true });

// Half of it is viewers, types and commands that Vibe never uses.
const playwright = fs.realpathSync(path.join(root, 'node_modules/playwright-core'));
const UNUSED =
  /^(types|bin|node_modules|cli\.js|README\.md|lib.(vite|tools|entry|webp_codec\..*))$/;
fs.cpSync(playwright, path.join(dir, 'playwright'), {
  recursive: true,
  filter: (file) => !UNUSED.test(path.relative(playwright, file)),
});
