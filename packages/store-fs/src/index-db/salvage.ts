import { isUtf8 } from 'node:buffer';
import { pathToFileURL } from 'node:url';
import { TASK_ID_LENGTH } from '@vibe/core/internal';
import { corrupt, SqliteFailure, type Sqlite } from '../sqlite.ts';
import { isCurrent, KEPT, PROJECTION, resetProjection, sealProjection } from './schema.ts';

/** Reads the whole index, for damage that no query would meet, such as rows that have gone missing. */
export function checkIntegrity(db: Sqlite): void {
  const verdict = db.value<string>('SELECT * FROM pragma_integrity_check');
  if (verdict !== 'ok') throw corrupt(verdict);
}

/** Removes invalid text from a salvaged second copy, so that damage costs only the lines that it is in. */
function dropInvalidText(db: Sqlite): void {
  db.exec(`DELETE FROM kept WHERE typeof(id) != 'text' OR typeof(lines) != 'text'
    OR id NOT GLOB '${'[0-9a-z]'.repeat(TASK_ID_LENGTH)}' OR length(CAST(id AS BLOB)) != ${TASK_ID_LENGTH}`);
  const isText = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);
  for (const id of db.column<string>('SELECT id FROM kept')) {
    const bytes = Buffer.from(
      db.value<string>('SELECT hex(lines) FROM kept WHERE id = ?', id) ?? '',
      'hex',
    );
    if (isText(bytes)) continue;
    const lines = bytes
      .toString('latin1')
      .split('\n')
      .map((line) => Buffer.from(line, 'latin1'));
    db.run('UPDATE kept SET lines = ? WHERE id = ?', lines.filter(isText).join('\n'), id);
  }
}

/**
 * Copies into `db` what can be read of another index, which stays untouched: all of it if `whole`
 * and it is sound, and else as much of its second copy as survives.
 */
export function copyIndex(db: Sqlite, source: string, whole: boolean): void {
  const attempt = (sql: string): boolean => {
    try {
      db.exec(sql);
      return true;
    } catch (error) {
      if (error instanceof SqliteFailure && (error.broken || whole)) return false;
      throw error;
    }
  };
  db.exec(KEPT);
  const uri = `${pathToFileURL(source).href.replaceAll("'", '%27')}?mode=ro`;
  if (!attempt(`ATTACH '${uri}' AS old`)) return;
  const copy = (table: string): string =>
    `INSERT OR IGNORE INTO ${table} SELECT * FROM old.${table}`;
  let done = false;
  if (whole && attempt('BEGIN; SELECT count(*) FROM old.sqlite_schema') && isCurrent(db, 'old')) {
    resetProjection(db);
    const tables = ['kept', ...Object.keys(PROJECTION)];
    done = attempt(`DELETE FROM meta; ${tables.map(copy).join(';')}; COMMIT`);
    if (done) sealProjection(db);
  }
  db.rollback();
  if (!done && !attempt(copy('kept'))) {
    // Rows are copied a few at a time, so that a bad page costs only the rows on it.
    for (let row = 0, misses = 0; misses < 2000; row += 4) {
      const copied = attempt(`${copy('kept')} WHERE rowid BETWEEN ${row} AND ${row + 3}`);
      misses = copied && db.column('SELECT changes()')[0] ? 0 : misses + 1;
    }
  }
  db.exec('DETACH old');
  if (!done) dropInvalidText(db);
}
