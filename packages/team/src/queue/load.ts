import { SqlStore, type Database } from '@vibe/store-sql';
import { workersOf } from './jobs.ts';
import { workerRuns } from './run-owners.ts';

/** How much one board holds, and how much it has to do. */
export interface Load {
  board: string;
  tasks: number;
  workers: number;
  room: number;
  running: number;
  waiting: number;
  longestWaitSec: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, value) => total + value, 0);

/** The task, worker and queue figures of every board. */
export async function loadOf(database: Database): Promise<Load[]> {
  const loads: Load[] = [];
  for (const { id: board, slug } of await database.read((queries) => queries.board.findMany()))
    await new SqlStore(database, board).read(async (view) => {
      const { queries } = view;
      const workers = await workersOf(queries, board);
      const jobs = await queries.job.findMany({
        where: { board, worker: null, endedAt: null },
        orderBy: { queuedAt: 'asc' },
      });
      const running = (await workerRuns(view)).filter(
        ({ run, worker }) => run?.outcome === 'running' && workers.some(({ id }) => id === worker),
      );
      loads.push({
        board: slug,
        tasks: sum(Object.values(await view.counts())),
        workers: workers.length,
        room: sum(workers.map(({ parallel }) => parallel)),
        running: running.length,
        waiting: jobs.length,
        longestWaitSec: jobs[0] ? (Date.now() - jobs[0].queuedAt.getTime()) / 1000 : 0,
      });
    });
  return loads;
}
