import { DEFAULT_CONFIG } from '@vibe/core';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { operations } from '../board.ts';
import { operation, rankNeeded } from '../operation.ts';
import { runBesideStore, runInClone } from './pipeline.ts';

const config = () => DEFAULT_CONFIG;
const input = () =>
  z.strictObject({ path: z.optional(z.string()), dryRun: z.optional(z.boolean()) });
const declared = { description: 'A test.', access: 'agent', input };
const onServer = { config, mode: { kind: 'team', callerHasClone: false } };

/** A clone whose store is on a server. What passes between them goes through JSON. */
function onlineClone() {
  const overWire = (value) => JSON.parse(JSON.stringify(value));
  const send = async (asked, given, who, facts) =>
    overWire(await runBesideStore(onServer, asked, overWire(given), who, overWire(facts)));
  return { mode: { kind: 'project', root: '/shop', notices: () => [] }, config, send };
}

function withPhases(log) {
  return operation({
    ...declared,
    place: 'server',
    async gather(_input, _clone, rehearse) {
      const gathered = {
        facts: { changed: ['a.ts'] },
        input: { path: 'relative' },
        kept: 'in the clone',
      };
      await rehearse(gathered);
      return gathered;
    },
    async run({ path }, call) {
      log.push({ path, changed: call.facts.changed, dryRun: call.dryRun });
      call.notify({ code: 'NOTHING_CHANGED', message: call.dryRun ? 'Rehearsed' : 'Written' });
      return { written: true };
    },
    finish: async (output, _clone, { gathered }) => ({ ...output, kept: gathered.kept }),
  });
}

test("the store gets a clone's facts and inputs, and a rehearsal's notices are dropped", async () => {
  const log = [];
  expect(await runInClone(onlineClone(), withPhases(log), { path: '/shop/relative' }, {})).toEqual({
    ok: true,
    written: true,
    kept: 'in the clone',
    notices: [{ code: 'NOTHING_CHANGED', message: 'Written' }],
  });
  expect(log).toEqual([
    { path: 'relative', changed: ['a.ts'], dryRun: true },
    { path: 'relative', changed: ['a.ts'], dryRun: false },
  ]);
});

test('a caller with no clone gets only the phase beside the store', async () => {
  const log = [];
  const { answer } = await runBesideStore(onServer, withPhases(log), { path: 'typed' }, {});
  expect([answer.kept, log]).toEqual([
    undefined,
    [{ path: 'typed', changed: undefined, dryRun: false }],
  ]);
});

test("a server refuses a clone's operation, unless that declares an answer for it", async () => {
  const inClone = { ...declared, place: 'clone', run: async () => ({ ranIn: 'clone' }) };
  const answered = operation({ ...inClone, withoutClone: async () => ({ ranIn: 'server' }) });
  await expect(runBesideStore(onServer, operation(inClone), {}, {})).rejects.toThrow(
    'has no checkout',
  );
  expect((await runBesideStore(onServer, answered, {}, {})).answer.ranIn).toBe('server');
  expect((await runInClone(onlineClone(), answered, {}, {})).ranIn).toBe('clone');
});

test.for([
  ['checkBoard', {}, 'viewer'],
  ['checkBoard', { fix: true }, 'agent'],
  ['changeChecks', null, 'viewer'],
  ['changeChecks', { drop: ['test'] }, 'admin'],
  ['acceptTask', {}, 'member'],
])('%s with %j needs the rank %s', ([name, given, rank]) => {
  expect(rankNeeded(operations[name], given)).toBe(rank);
});
