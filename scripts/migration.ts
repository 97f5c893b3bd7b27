// Writes the migration, under the name given, that takes the database to the schema.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Libsql from 'libsql';
import { filesIn, PRISMA } from './prisma-files.ts';
import { schemaDiff } from './schema-diff.ts';

const [name = 'change'] = process.argv.slice(2);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-migration-'));
const [file, earlier] = [path.join(folder, 'vibe.db'), filesIn('migrations/sqlite')];
const db = new Libsql(file);
for (const [, sql] of earlier) db.exec(sql);
db.close();
const sql = await schemaDiff(file);
fs.rmSync(folder, { recursive: true });

const numbered = `${String(earlier.length + 1).padStart(3, '0')}-${name}.sql`;
if (sql) fs.writeFileSync(path.join(PRISMA, 'migrations/sqlite', numbered), `${sql.trim()}\n`);
console.log(
  sql
    ? `Wrote ${numbered}. Read it, and list it in packages/store-sqlite/src/migrations.ts.`
    : 'The schema has not changed.',
);
