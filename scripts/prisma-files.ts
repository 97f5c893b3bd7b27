import fs from 'node:fs';
import path from 'node:path';

/** The folder of the schema and its migrations. */
export const PRISMA = path.join(import.meta.dirname, '../prisma');

/** The files of one of its folders, in order, as names and texts. */
export function filesIn(folder: string): [string, string][] {
  return fs
    .readdirSync(path.join(PRISMA, folder))
    .toSorted()
    .map((name) => [name, fs.readFileSync(path.join(PRISMA, folder, name), 'utf8')]);
}

/** A schema as Postgres has it. */
export const postgresSchema = (schema = filesIn('schema')): [string, string][] =>
  schema.map(([name, text]) => [
    name,
    text.replace('"sqlite"', '"postgresql"').replace('/store-sql/', '/store-postgres/'),
  ]);
