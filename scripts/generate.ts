// Generates Prisma's clients. One serves one kind of database, so the schema is given to it twice.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { postgresSchema, PRISMA } from './prisma-files.ts';

const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');
const generate = (schema: string): unknown =>
  execFileSync(process.execPath, [cli, 'generate', '--schema', schema], { stdio: 'inherit' });

generate(path.join(PRISMA, 'schema'));
// Beside the schema, so that its relative paths hold.
const folder = fs.mkdtempSync(path.join(PRISMA, 'postgres-'));
try {
  for (const [name, text] of postgresSchema()) fs.writeFileSync(path.join(folder, name), text);
  generate(folder);
} finally {
  fs.rmSync(folder, { recursive: true });
}
