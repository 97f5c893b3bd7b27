import { NEEDS, quietAt, type Need, type TaskState } from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { StoreCall } from '../../calls/store-call.ts';
import { operation } from '../../operation.ts';
import type { Query, StoreView } from '../../store.ts';
import { cardsOf, type Card } from '../../views/card.ts';
import { optional } from '../inputs.ts';

const DEFAULT_PAGE = 100;

/** One thing that needs a person. */
export interface InboxItem {
  kind: Need;
  since: string;
  card: Card;
}

type Needs = [Need, Query, TaskState[]][];

/** For each need, gives the store's query for its tasks, and the tasks that only this machine can tell. */
async function needsOf(view: StoreView, call: StoreCall, involves?: string): Promise<Needs> {
  const now = call.now();
  const running = await view.find({ awaits: 'runner', involves, order: 'urgency' });
  const runnerStates = running.map(({ run }) => call.runnerOf(run?.id ?? ''));
  const local: Partial<Record<Need, TaskState[]>> = {
    failed: running.filter((_task, index) => runnerStates[index] === 'gone'),
    // A step may be silent for long, which is no worry while its runner is seen to live.
    quiet: running.filter(
      ({ claim }, index) => runnerStates[index] === 'elsewhere' && claim && quietAt(claim) <= now,
    ),
  };
  return NEEDS.map((need) => [
    need,
    {
      ...(need === 'quiet' ? { awaits: 'holder', quietAt: now } : { awaits: need }),
      involves,
      order: 'urgency',
    },
    local[need] ?? [],
  ]);
}

async function countsOf(
  view: StoreView,
  needs: Needs,
): Promise<{ total: number; counts: Record<Need, number> }> {
  const counts = await Promise.all(
    needs.map(
      async ([need, query, localTasks]) =>
        [need, (await view.count(query)).total + localTasks.length] as const,
    ),
  );
  return {
    total: counts.reduce((sum, [, count]) => sum + count, 0),
    counts: Object.fromEntries(counts) as Record<Need, number>,
  };
}

/** How many things need a person. */
export async function countInbox(view: StoreView, call: StoreCall): Promise<number> {
  return (await countsOf(view, await needsOf(view, call))).total;
}

/** Lists what needs a person. */
export const getInbox = operation({
  description:
    'List what needs a person: questions, approvals, work in review, failed runs and claims gone quiet.',
  access: 'viewer',
  place: 'server',
  input: () =>
    z.strictObject({
      kind: optional(z.enum(NEEDS), 'Only this kind'),
      mine: optional(
        z.boolean(),
        'Only tasks of which the caller is the author, assignee or holder',
      ),
      limit: optional(z.int().check(z.nonnegative()), 'At most this many of each kind; 0 for all'),
      offset: optional(z.int().check(z.nonnegative()), 'How many of each kind to skip'),
    }),
  gather: (_input, clone) => ({ facts: { goneRuns: clone.team?.goneRuns() } }),
  run: ({ kind: only, mine, limit = DEFAULT_PAGE, offset = 0 }, call) =>
    call.read(async (view) => {
      const items: InboxItem[] = [];
      const end = limit ? offset + limit : undefined;
      const needs = await needsOf(view, call, mine ? (await call.actor()).name : undefined);
      const wanted = needs.filter(([kind]) => !only || kind === only);
      const [counts, found] = await Promise.all([
        countsOf(view, needs),
        Promise.all(wanted.map(([, query]) => view.find({ ...query, limit: end }))),
      ]);
      for (const [index, [kind, , localTasks]] of wanted.entries()) {
        const tasks = [...localTasks, ...(found[index] ?? [])];
        for (const card of await cardsOf(view, tasks.slice(offset, end), call)) {
          items.push({
            kind,
            since: (kind === 'quiet' && card.claim?.activeAt) || card.movedAt,
            card,
          });
        }
      }
      return { ...counts, items };
    }),
});
