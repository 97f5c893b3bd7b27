// vibe push and vibe pull. Each adds to one copy what only the other has, so they may be cut off and repeated.
import type { Caller, Exchange, Exchanged, ExchangeInput } from '@vibe/board/internal';
import {
  checkClocks,
  hashOfLine,
  parseEvents,
  TASK_ID,
  teamSettingsOf,
  type Config,
  type StatedConfig,
} from '@vibe/core/internal';
import type { FileStore } from '@vibe/store-fs/internal';
import type { Connection } from './connection.ts';

const TASKS_AT_ONCE = 100;
const CHARACTERS_AT_ONCE = 4_000_000;

/** Told how far a push or a pull has come. */
export type OnExchange = (what: 'files' | 'tasks', done: number, total: number) => void;

/** The two copies. */
interface Sides {
  connection: Connection;
  store: FileStore;
  stated(): StatedConfig;
  onExchange?: OnExchange;
}

const linesOf = (text = ''): string[] => text.split('\n').slice(0, -1);

function inBatches<T>(items: T[], sizeOf: (item: T) => number): T[][] {
  const batches: T[][] = [];
  let size = Infinity;
  for (const item of items) {
    const last = batches.at(-1);
    size += sizeOf(item);
    if (last && last.length < TASKS_AT_ONCE && size <= CHARACTERS_AT_ONCE) last.push(item);
    else {
      batches.push([item]);
      size = sizeOf(item);
    }
  }
  return batches;
}

/** What each side holds, and the tasks in which they differ. */
async function compare({ connection, store }: Sides) {
  const theirs = new Map<string, string>();
  for (let [after, more] = ['', true]; more;) {
    const page = await connection.ask('listDigests', { after });
    for (const [id, lines, sum] of page.digests) theirs.set(id, `${lines} ${sum}`);
    [after, more] = [page.digests.at(-1)?.[0] ?? '', page.more];
  }
  const [{ files }, ours] = [await connection.ask('listFiles', {}), await store.contents()];
  const digestOf = (lines: string[]): string =>
    `${lines.length} ${lines.reduce((sum, line) => sum + hashOfLine(line), 0)}`;
  const differs = (id: string): boolean => theirs.get(id) !== digestOf(linesOf(ours.tasks.get(id)));
  return { ours, theirs: { tasks: theirs, files }, differs };
}

/** One direction: the files that the far side lacks, and then the lines. */
interface Carrying {
  files: string[];
  carryFile(file: string): Promise<boolean>;
  batches: string[][];
  /** Gives the number of new lines of each task. */
  carryTasks(ids: string[]): Promise<number[]>;
}

async function carry(
  { connection, onExchange }: Sides,
  { timeoutSec, dryRun }: ExchangeInput,
  way: Carrying,
): Promise<Exchanged> {
  const { board } = await connection.ask('getTeam', {});
  const done: Exchanged = {
    server: connection.destination.server,
    board,
    tasks: 0,
    events: 0,
    files: 0,
  };
  const deadline = timeoutSec ? Date.now() + timeoutSec * 1000 : Infinity;
  // The files go first, so that no event arrives without its attachment.
  for (const [at, file] of way.files.entries()) {
    if (dryRun || (await way.carryFile(file))) done.files += 1;
    onExchange?.('files', at + 1, way.files.length);
    if (Date.now() > deadline) return { ...done, pending: true };
  }
  let [seen, total] = [0, way.batches.flat().length];
  for (const ids of way.batches) {
    const counts = (await way.carryTasks(ids)).filter(Boolean);
    done.tasks += counts.length;
    done.events += counts.reduce((sum, count) => sum + count, 0);
    onExchange?.('tasks', (seen += ids.length), total);
    if (seen < total && done.events > 0 && Date.now() > deadline) return { ...done, pending: true };
  }
  return done;
}

const lacking = (lines: string[], had: string[] = []): string[] => {
  const known = new Set(had);
  return lines.filter((line) => !known.has(line));
};

/** Says which of the repo's gates the board does not have. */
function noteSettings(stated: StatedConfig, board: Config | undefined, caller: Caller): void {
  const { name: _name, ...gates } = teamSettingsOf(stated);
  const keys = (Object.keys(gates) as (keyof typeof gates)[]).filter(
    (key) => JSON.stringify(gates[key]) !== JSON.stringify(board?.[key]),
  );
  const message = `The board's own settings are in force, and differ from the repo's in ${keys.join(', ')}. An admin copies those with vibe push --settings.`;
  if (keys.length > 0) caller.notify({ code: 'SETTINGS_DIFFER', message });
}

async function push(sides: Sides, input: ExchangeInput, caller: Caller): Promise<Exchanged> {
  const [{ connection, store }, { dryRun, skip = [] }] = [sides, input];
  // Whoever may not push is told so before the work of comparing.
  await connection.ask('pushLines', { tasks: [] });
  const { name: _name, ...values } = teamSettingsOf(sides.stated());
  if (input.settings && !dryRun)
    await connection.send('updateSettings', { values }, { agent: caller.agent });
  if (!input.settings) noteSettings(sides.stated(), connection.settings, caller);

  const { ours, theirs, differs } = await compare(sides);
  const ids = [...ours.tasks.keys()].filter(
    (id) => differs(id) && !skip.some((one) => id.startsWith(one.toLowerCase())),
  );
  for (const id of ids) checkClocks(id, parseEvents(ours.tasks.get(id) ?? '').lines, Date.now());
  return carry(sides, input, {
    files: lacking(ours.files, theirs.files),
    async carryFile(file) {
      const bytes = await store.read((view) => view.readFile(file));
      if (bytes)
        await connection.ask('pushFile', {
          file,
          contentB64: Buffer.from(bytes).toString('base64'),
        });
      return bytes !== null;
    },
    batches: inBatches(ids, (id) => ours.tasks.get(id)?.length ?? 0),
    async carryTasks(batch) {
      const known = batch.filter((id) => theirs.tasks.has(id));
      const had = new Map(
        known.length > 0 ? (await connection.ask('readLines', { ids: known })).tasks : [],
      );
      const tasks = batch
        .map((id): [string, string[]] => [id, lacking(linesOf(ours.tasks.get(id)), had.get(id))])
        .filter(([, lines]) => lines.length > 0);
      if (tasks.length > 0 && !dryRun) await connection.ask('pushLines', { tasks });
      return tasks.map(([, lines]) => lines.length);
    },
  });
}

async function pull(sides: Sides, input: ExchangeInput): Promise<Exchanged> {
  const [{ connection, store }, { ours, theirs, differs }] = [sides, await compare(sides)];
  return carry(sides, input, {
    files: lacking(theirs.files, ours.files),
    async carryFile(file) {
      const bytes = Buffer.from((await connection.ask('readFile', { file })).contentB64, 'base64');
      await store.join({ tasks: new Map(), files: new Map([[file, bytes]]) });
      return true;
    },
    batches: inBatches(
      [...theirs.tasks.keys()].filter((id) => TASK_ID.test(id) && differs(id)),
      () => 0,
    ),
    async carryTasks(ids) {
      const fresh = (await connection.ask('readLines', { ids })).tasks
        .filter(([id]) => ids.includes(id))
        .map(([id, lines]) => [id, lacking(lines, linesOf(ours.tasks.get(id)))] as const);
      const tasks = new Map(fresh.map(([id, lines]) => [id, lines.join('\n')]));
      if (!input.dryRun) await store.join({ tasks, files: new Map() });
      return fresh.map(([, lines]) => lines.length);
    },
  });
}

/** The way between a repo's own files and a team's board. */
export function exchangeOf(sides: Sides): Exchange {
  return {
    push: (input, caller) => push(sides, input, caller),
    pull: (input) => pull(sides, input),
  };
}
