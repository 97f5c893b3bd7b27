import { isUtf8 } from 'node:buffer';
import { statSync } from 'node:fs';
import { messageOf } from '@vibe/core/internal';
import Database from 'libsql';
import type { Param } from './sql/index.ts';

const KINDS: Record<number, string> = {
  1: 'SQLITE_ERROR',
  5: 'SQLITE_BUSY',
  11: 'SQLITE_CORRUPT',
  19: 'SQLITE_CONSTRAINT',
};

/** Whatever went wrong inside SQLite. */
export class SqliteFailure extends Error {
  readonly code: string;

  constructor(cause: unknown, code = (cause as { code?: string }).code) {
    super(messageOf(cause), { cause });
    // libsql has no name for some extended codes, whose low byte still gives their kind.
    const kind = KINDS[((cause as { rawCode?: number }).rawCode ?? 0) & 0xff] ?? 'SQLITE_CANTOPEN';
    this.code = code?.startsWith('SQLITE_') ? code : kind;
  }

  get busy(): boolean {
    return this.code.startsWith('SQLITE_BUSY');
  }

  /** Whether the database's content is at fault, rather than the disk or a lock. */
  get broken(): boolean {
    return /^SQLITE_(CORRUPT|NOTADB|ERROR|CONSTRAINT|MISMATCH|TOOBIG|IOERR_SHORT_READ)/.test(
      this.code,
    );
  }
}

function withSqliteFailure<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new SqliteFailure(error);
  }
}

// SQLite cuts a text at a NUL. JSON never holds one, so this touches only what is searched by.
const bind = (params: readonly Param[]): Param[] =>
  params.map((param) => (typeof param === 'string' ? param.replaceAll('\0', ' ') : param));

/** The failure for content that Vibe did not write. */
export const corrupt = (why: unknown): SqliteFailure => new SqliteFailure(why, 'SQLITE_CORRUPT');

/**
 * Makes a query give each row as bytes: its values between NULs, with a text marked by a quote.
 * libsql ends the whole process when it meets a text that is not UTF-8, as in a damaged file.
 */
function asBytes(query: string, columns: number): string {
  const names = Array.from({ length: columns }, (_, index) => `c${index}`);
  const values = names.map(
    (name) => `iif(typeof(${name}) = 'text', '"' || ${name}, quote(${name}))`,
  );
  return `WITH answer (${names.join()}) AS (${query})
    SELECT CAST(${values.join(' || char(0) || ')} AS BLOB) FROM answer`;
}

function valuesOf([bytes]: [ArrayBuffer]): unknown[] {
  if (!isUtf8(bytes)) throw corrupt('The database holds bytes that are not text');
  return Buffer.from(bytes)
    .toString()
    .split('\0')
    .map((value) => {
      if (value.startsWith('"')) return value.slice(1);
      if (value === 'NULL') return null;
      if (Number.isNaN(Number.parseFloat(value))) throw corrupt('The database holds stray bytes');
      return Number(value);
    });
}

const inodeOf = (path: string): number | undefined =>
  statSync(path, { throwIfNoEntry: false })?.ino;

/**
 * A connection, with libsql's traps closed. Take every lock with `exec`: after a prepared statement
 * meets SQLITE_BUSY, libsql reports later writes as done and never commits them.
 */
export class Sqlite {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #file: { path: string; inode: number | undefined } | undefined;

  /** Opens a file or, with no path, a database in memory. */
  constructor(path?: string, busyTimeoutMs = 0) {
    const open = () =>
      withSqliteFailure(() => new Database(path ?? ':memory:', { timeout: busyTimeoutMs }));
    // Only a file that was there both before and after is sure to be the one that was opened.
    this.#file = path ? { path, inode: inodeOf(path) } : undefined;
    this.#db = open();
    while (this.#file && this.orphaned) {
      this.#db.close();
      this.#file.inode = inodeOf(this.#file.path);
      this.#db = open();
    }
    // A search must work on a full or read-only disk too.
    this.exec('PRAGMA temp_store = MEMORY; PRAGMA cell_size_check = ON');
  }

  /** Whether the file was deleted or replaced since it was opened. */
  get orphaned(): boolean {
    if (!this.#file) return false;
    return this.#file.inode === undefined || inodeOf(this.#file.path) !== this.#file.inode;
  }

  get inTransaction(): boolean {
    return this.#db.inTransaction;
  }

  exec(sql: string): void {
    withSqliteFailure(() => this.#db.exec(sql));
  }

  run(sql: string, ...params: Param[]): void {
    withSqliteFailure(() => this.#prepare(sql).run(bind(params)));
  }

  rows<Row extends unknown[]>(sql: string, ...params: Param[]): Row[] {
    // A pragma can be no part of another query, and gives nothing that is stored as text.
    if (sql.startsWith('PRAGMA'))
      return withSqliteFailure(() => this.#prepare(sql).raw().all([]) as Row[]);
    const rows = withSqliteFailure(
      () => this.#prepareQuery(sql).all(bind(params)) as [ArrayBuffer][],
    );
    return rows.map(valuesOf) as Row[];
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...params: Param[]): Value[] {
    return this.rows<[Value]>(sql, ...params).map(([value]) => value);
  }

  /** The first column of the first row, if there is one. */
  value<Value>(sql: string, ...params: Param[]): Value | undefined {
    const row = withSqliteFailure(
      () => this.#prepareQuery(sql).get(bind(params)) as [ArrayBuffer] | undefined,
    );
    return row && (valuesOf(row)[0] as Value);
  }

  rollback(): void {
    if (this.#db.inTransaction) this.exec('ROLLBACK');
  }

  close(): void {
    try {
      // Closing alone would keep a transaction's lock for as long as any statement lives.
      this.rollback();
    } finally {
      this.#statements.clear();
      this.#db.close();
    }
  }

  #prepare(sql: string, make = () => this.#db.prepare(sql)): Database.Statement {
    const statement = this.#statements.get(sql) ?? make();
    this.#statements.set(sql, statement);
    return statement;
  }

  #prepareQuery(sql: string): Database.Statement {
    const db = this.#db;
    return this.#prepare(sql, () =>
      db.prepare(asBytes(sql, db.prepare(sql).columns().length)).raw(),
    );
  }
}
