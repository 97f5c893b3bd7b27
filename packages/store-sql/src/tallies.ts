// Counts that each write keeps up, so that no read has to count a large board.
import { type Query } from '@vibe/board/internal';
import { PRIORITIES } from '@vibe/core/internal';
import { sql, type Dialect, type Sql } from '@vibe/store-fs/sql';

/**
 * Bit flags for how a task relates to its parent. The task is folded when it has every flag that a
 * query asks about.
 */
const KIN = { living: 1, unarchived: 2, sameStatus: 4, sameType: 8, samePriority: 16 };

const KIN_OF_T = Object.entries({
  [KIN.living]: 'p.deleted = 0',
  [KIN.unarchived]: 'p.archived = 0',
  [KIN.sameStatus]: 'p.status = t.status',
  [KIN.sameType]: 'p.type = t.type',
  [KIN.samePriority]: 'p.priority = t.priority',
})
  .map(([bit, condition]) => `CASE WHEN ${condition} THEN ${bit} ELSE 0 END`)
  .join(' + ');

/** The parts of a query that the tallies can answer for. */
const TALLIED: ReadonlySet<string> = new Set<keyof Query>([
  'status',
  'type',
  'priority',
  'includeArchived',
  'foldChildren',
  'order',
  'reversed',
  'offset',
  'limit',
]);

const ADDS_TO_FACETS: Sql = [
  'ON CONFLICT (board, kind, key, label) DO UPDATE SET tasks = facets.tasks + excluded.tasks',
];

/** The statements that take some tasks out of the counts before they are written, or put them in after. */
export function tallyStatements(dialect: Dialect, ids: Sql, change: 1 | -1): Sql[] {
  const named = (column: string): Sql =>
    sql`SELECT num FROM tasks WHERE ${[dialect.own('tasks')]} AND ${[column]} IN ${ids}`;
  return [
    // Their children too, as what those share with them may change.
    sql`INSERT INTO tallies (board, status, archived, type, priority, kin, tasks)
      SELECT t.board, t.status, t.archived, t.type, t.priority, ${[`${KIN_OF_T}, ${change}`]} * count(*)
      FROM tasks t LEFT JOIN tasks p ON p.board = t.board AND p.id = t.parent
      WHERE t.num IN (${named('id')} UNION ALL ${named('parent')}) AND t.deleted = 0
      GROUP BY 1, 2, 3, 4, 5, 6
      ON CONFLICT (board, status, archived, type, priority, kin)
      DO UPDATE SET tasks = tallies.tasks + excluded.tasks`,
    sql`INSERT INTO facets (board, kind, key, label, tasks)
      SELECT board, kind, key, label, ${[String(change)]} * count(*) FROM labels
      WHERE num IN (${named('id')} AND archived = 0) AND kind IN ('tag', 'user', 'workspace')
      GROUP BY 1, 2, 3, 4 ${ADDS_TO_FACETS}`,
    sql`INSERT INTO facets (board, kind, key, label, tasks)
      SELECT board, 'awaits', awaits, '', ${[String(change)]} * count(*) FROM tasks
      WHERE num IN (${named('id')}) AND awaits IS NOT NULL AND archived = 0 AND deleted = 0
      GROUP BY 1, 3 ${ADDS_TO_FACETS}`,
  ];
}

/**
 * The SQL that counts a query's matches, and its folded matches, from the tallies. Undefined if
 * they can't answer it.
 */
export function fromTallies(board: number, query: Query): Sql | undefined {
  if (Object.entries(query).some(([name, value]) => value !== undefined && !TALLIED.has(name)))
    return undefined;
  const { status, type, priority, includeArchived, foldChildren } = query;
  const filters: [wanted: unknown, kin: number, condition: Sql][] = [
    [true, KIN.living, sql`board = ${board}`],
    [!includeArchived, KIN.unarchived, ['archived = 0']],
    [status, KIN.sameStatus, sql`status = ${status ?? null}`],
    [type, KIN.sameType, sql`type = ${type ?? null}`],
    [priority, KIN.samePriority, sql`priority = ${priority ? PRIORITIES.indexOf(priority) : null}`],
  ];
  const parts = filters.filter(([wanted]) => wanted);
  const kin = parts.reduce((sum, [, bit]) => sum + bit, 0);
  const folds = foldChildren ? `(kin & ${kin}) = ${kin}` : '1 = 0';
  const where = parts.map(([, , condition]) => condition).reduce((a, b) => sql`${a} AND ${b}`);
  return sql`SELECT coalesce(sum(tasks), 0), coalesce(sum(CASE WHEN ${[folds]} THEN tasks END), 0)
    FROM tallies WHERE ${where}`;
}

/**
 * The SQL that counts a query's matches from the facets, if it filters only by `awaits`, as the
 * inbox's queries do after every write.
 */
export function fromFacets(
  board: number,
  { awaits, order: _order, ...rest }: Query,
): Sql | undefined {
  if (!awaits || Object.values(rest).some((value) => value !== undefined)) return undefined;
  return sql`SELECT tasks, 0 FROM facets WHERE board = ${board} AND kind = 'awaits' AND key = ${awaits}`;
}
