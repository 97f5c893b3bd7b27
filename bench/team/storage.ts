// The two places where a measured server may keep its board.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Postgres } from '../../scripts/postgres.ts';

/** Copies of a board's data, by name. */
export interface Storage {
  has(name: string): Promise<boolean>;
  /** Makes one anew, empty or as a copy of another. */
  make(name: string, from?: string): Promise<void>;
  /** Keeps one that has just been filled, under a new name. */
  keep(name: string, as: string): Promise<void>;
  drop(name: string): Promise<unknown>;
  /** What `vibe serve --team` is told. */
  flags(name: string): string[];
  bytes(name: string): Promise<number>;
  close(): Promise<void>;
}

/** Folders in a folder. */
export function inSqlite(root: string): Storage {
  const at = (...names: string[]): string => path.join(root, ...names);
  const drop = async (name: string) => fs.rmSync(at(name), { recursive: true, force: true });
  return {
    has: async (name) => fs.existsSync(at(name)),
    async make(name, from) {
      await drop(name);
      if (!from) return;
      fs.cpSync(at(from), at(name), { recursive: true });
      const file = fs.openSync(at(name, 'vibe.db'), 'r+');
      fs.fsyncSync(file);
      fs.closeSync(file);
    },
    keep: async (name, as) => fs.renameSync(at(name), at(as)),
    drop,
    flags: (name) => ['--data', at(name)],
    bytes: async (name) => fs.statSync(at(name, 'vibe.db')).size,
    close: async () => {},
  };
}

/** Databases of a Postgres that runs in a folder, with a quarter of the memory, as its manual advises. */
export async function inPostgres(root: string): Promise<Storage> {
  const settings = {
    shared_buffers: `${Math.floor(os.totalmem() / 4 / 2 ** 20)}MB`,
    max_wal_size: '8GB',
  };
  const postgres = await new Postgres(path.join(root, 'postgres'), settings).start();
  const drop = (name: string) => postgres.query(`DROP DATABASE IF EXISTS "${name}"`);
  return {
    has: async (name) =>
      (await postgres.query(`SELECT FROM pg_database WHERE datname = '${name}'`)).length > 0,
    async make(name, from = 'template1') {
      await drop(name);
      await postgres.query(`CREATE DATABASE "${name}" TEMPLATE "${from}" STRATEGY file_copy`);
      // As one that has been in use has it. What is read last stays.
      const warming = `CREATE EXTENSION IF NOT EXISTS pg_prewarm; SELECT pg_prewarm(oid) FROM (SELECT oid FROM pg_class
        WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'i') ORDER BY relname != 'events') AS ours`;
      await postgres.query(warming, postgres.url(name));
    },
    async keep(name, as) {
      // Postgres does this by itself within minutes.
      await postgres.query('VACUUM ANALYZE', postgres.url(name));
      await postgres.query(`ALTER DATABASE "${name}" RENAME TO "${as}"`);
    },
    drop,
    flags: (name) => ['--database-url', postgres.url(name)],
    bytes: async (name) =>
      Number(
        (await postgres.query<{ size: string }>(`SELECT pg_database_size('${name}') AS size`))[0]
          ?.size,
      ),
    close: () => postgres.close(),
  };
}
