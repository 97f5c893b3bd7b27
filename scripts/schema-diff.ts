import fs from 'node:fs';
import { createRequire } from 'node:module';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { filesIn, PRISMA } from './prisma-files.ts';

// Node has it, and its types are with the browser's.
declare const WebAssembly: {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: Record<string, unknown> } }>;
};

/** The search indexes, which a Prisma schema can't describe, and the queue, which only SQLite has. */
const UNDESCRIBED = [
  ...['title', 'text'].flatMap((column) =>
    ['', '_data', '_idx', '_config', '_terms'].map((part) => `search_${column}${part}`),
  ),
  'queued',
];

/** Prisma's engine as WebAssembly, which unlike its program needs no download. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  const file = createRequire(import.meta.url).resolve(
    '@prisma/schema-engine-wasm/schema_engine_bg',
  );
  const glue = await import(file);
  const { instance } = await WebAssembly.instantiate(fs.readFileSync(file.replace(/js$/, 'wasm')), {
    './schema_engine_bg.js': glue,
  });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return glue.SchemaEngine;
}

/** Its glue serves one instance. */
let loaded: ReturnType<typeof loadEngine> | undefined;

/** The SQL that takes an SQLite file to a schema. It is empty if the two agree. */
export async function schemaDiff(file: string, schema = filesIn('schema')): Promise<string> {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: `file:${file}` }));
  const engine = await (
    await (loaded ??= loadEngine())
  ).new({ datamodels: schema }, () => {}, adapter);
  const files = schema.map(([name, content]) => ({ path: name, content }));
  const { stdout, exitCode } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: PRISMA },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: UNDESCRIBED, externalEnums: [] },
  });
  return exitCode === 0 ? '' : (stdout ?? '');
}
