// What a worker asks of its board.
import { digestMessage, Refusal, type Round } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { keepLetter } from '../chat/letters.ts';
import { perform } from '../open-store.ts';
import { teamOperation } from '../team-operation.ts';
import { announceAside } from '../request.ts';
import { carriedRuns, lostRuns } from './carriers.ts';
import { awaitJob, beat } from './hand-out.ts';
import { dropJob, heldJob, jobOf, workersOf, type Ending, type Offer } from './jobs.ts';
import { scheduleOf } from './schedule.ts';

const FAILURES_KEPT_MS = 24 * 60 * 60 * 1000;

const workerId = () => z.string().check(z.regex(/^[0-9a-z]{8,32}$/));
const anObject = <T>() => z.custom<T>((value) => typeof value === 'object' && value !== null);

const ids = () => z._default(z.array(z.string()).check(z.maxLength(1000)), []);

/** The operations of `vibe worker`, and those by which the board's page follows it. */
export const working = {
  takeJob: teamOperation({
    needs: 'agent',
    input: () =>
      z.strictObject({
        worker: workerId(),
        host: z.string().check(z.maxLength(100)),
        parallel: z._default(z.int().check(z.positive(), z.lte(1000)), 1),
        doing: ids(),
        /** The runs that it is at, and those of which it has a worktree. */
        carrying: ids(),
        kept: ids(),
        takesRuns: z.boolean(),
        waitMs: z.int().check(z.nonnegative()),
        offer: z.optional(
          z.object({
            workflows: z.array(anObject<Offer['workflows'][number]>()),
            agents: z.array(anObject<Offer['agents'][number]>()),
          }),
        ),
      }),
    async run({ carrying, kept, waitMs, ...heartbeat }, visit) {
      await beat(visit, heartbeat);
      const lost = await visit.store.read((view) => lostRuns(view, visit.visitor, carrying, kept));
      // The first call only says hello.
      return {
        lost,
        job: waitMs === 0 || lost.length > 0 ? null : await awaitJob(visit, heartbeat, waitMs),
      };
    },
  }),
  endJob: teamOperation({
    needs: 'agent',
    input: () => z.strictObject({ id: z.string(), ending: anObject<Ending>() }),
    async run({ id, ending }, visit) {
      await visit.store.write(async (writer) => {
        const { queries, board } = writer;
        const job = await heldJob(writer, id, visit.visitor);
        if (!job) return;
        await dropJob(writer, job);
        await queries.job.deleteMany({
          where: { board, endedAt: { lt: new Date(Date.now() - FAILURES_KEPT_MS) } },
        });
        await queries.job.update({
          where: { id },
          data: { result: JSON.stringify(ending), endedAt: new Date() },
        });
      });
      return {};
    },
  }),
  keepRound: teamOperation({
    needs: 'agent',
    input: () => z.strictObject({ job: z.string(), round: z.optional(anObject<Round>()) }),
    async run({ job, round }, visit) {
      const state = await visit.store.write(async (writer) => {
        const held = await heldJob(writer, job, visit.visitor);
        if (held?.operation !== 'runRound')
          throw new Refusal(
            'E_FORBIDDEN',
            "That round is not this worker's.",
            'Wait for the next one.',
          );
        const kept = { ...(await scheduleOf(writer)), ...(round && { lastRound: round }) };
        await writer.putNote('schedule', '', kept);
        if (round?.endedAt)
          await keepLetter(writer, digestMessage(visit.settings.config.name, round));
        return kept;
      });
      announceAside(visit);
      return { state };
    },
  }),
  leave: teamOperation({
    needs: 'agent',
    input: () => z.strictObject({ worker: workerId() }),
    async run({ worker: id }, visit) {
      const where = { board: visit.visitor.board.id, id, owner: visit.visitor.name };
      await visit.store.write(({ queries }) => queries.worker.deleteMany({ where }));
      announceAside(visit);
      return {};
    },
  }),
  cancelJob: teamOperation({
    needs: 'member',
    input: () => z.strictObject({ id: z.string() }),
    async run({ id }, visit) {
      const cancelled = await visit.store.write(async (writer) => {
        const { queries, board } = writer;
        const job = await queries.job.findFirst({ where: { id, board, endedAt: null } });
        if ((await workersOf(queries, board)).some((one) => one.id === job?.worker))
          throw new Refusal(
            'RUN_ACTIVE',
            'A worker has begun that already.',
            'Let it finish. A run can be aborted.',
          );
        if (job) await dropJob(writer, job);
        await queries.job.deleteMany({ where: { id, board } });
        return job && jobOf(job);
      });
      if (cancelled?.operation === 'acceptTask' && cancelled.input.reviewId) {
        const { task, input } = cancelled;
        const step = { id: task, reviewId: input.reviewId, acceptance: { state: 'cancelled' } };
        await perform(visit, 'advanceAccept', step);
      }
      announceAside(visit);
      return {};
    },
  }),
  getTeam: teamOperation({
    needs: 'viewer',
    input: () => z.strictObject({}),
    async run(_input, visit) {
      const { board, role, name } = visit.visitor;
      const people = await visit.people();
      return visit.store.read(async (view) => {
        const [{ queries }, carried] = [view, await carriedRuns(view)];
        const workers = (await workersOf(queries, board.id)).map((worker) => ({
          ...worker,
          /** The tasks whose runs it has. */
          tasks: carried.flatMap(({ run, task, worker: id }) =>
            run && id === worker.id ? task : [],
          ),
        }));
        const rows = await queries.job.findMany({
          where: { board: board.id },
          orderBy: { queuedAt: 'asc' },
        });
        const jobs = rows
          .filter(({ result }) => !result?.startsWith('{"ok":true'))
          .map(jobOf)
          .map((job) => ({
            ...job,
            worker: workers.find(({ id }) => id === job.worker)?.id ?? null,
          }));
        return { board: board.slug, you: name, role, people, workers, jobs };
      });
    },
  }),
};
