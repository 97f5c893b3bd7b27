import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { setting } from '../support/chance.ts';
import { TeamServer } from '../support/team.ts';
import { clockOf, DAY } from './clock.ts';
import { checkBothCopies, inBatches, test, together } from './fixture.ts';
import { argumentsOf, byMcp, byRest } from './ledger.ts';
import { keepToModes, smallDisk } from './small-disk.ts';
import { INDEX, SPOILERS } from './spoilers.ts';

const STRIKES = setting('STRIKES', 2, 100);

/** A server, an MCP process and two commands at a time, all on one board. */
async function everySurface(project) {
  const [{ call }, mcp] = await Promise.all([project.serve(), project.mcp()]);
  const files = project.sandbox.folder();
  const byCli = (write) => project.attempt(...argumentsOf(write, files));
  return { call, slow: [byCli, byCli], quick: [byRest(call), byMcp(mcp.call)] };
}

async function teamSurfaces(sandbox, data = sandbox.folder('data').dir) {
  const server = await (await new TeamServer(sandbox, data).start()).setUp();
  const agent = await server.agent('worker');
  const call = agent.call.bind(agent);
  return { call, slow: [], quick: [byRest(call), byRest(call)] };
}

/**
 * Strikes again and again, each time in the middle of writes. Only while a strike lasts, until `lift`,
 * may one be refused, and even then the board must be readable.
 */
async function endure({ call, slow, quick }, count, { chance, ledger }, { strike, lift }) {
  const write = async (send, mayFail) => {
    const { error } = await ledger.write(send);
    if (!mayFail || error?.code !== 'E_STORE_WRITE') expect(JSON.stringify(error)).toBeUndefined();
  };
  const onceEach = () => together([...quick, ...slow.slice(1)], (send) => write(send));
  await onceEach();
  for (let round = 0; round < count; round += 1) {
    const [moment, commands] = [chance.below(3), together(slow, (send) => write(send, lift))];
    // A command's first 40 ms are Node's.
    const others = together(quick, async (send, at) => {
      await sleep(40);
      for (let made = 0; made < 4; made += 1) {
        const striking = at === 0 && made === moment && sleep(chance.below(8)).then(strike);
        await write(send, lift);
        if (striking) ledger.tally.add(`strikes: ${await striking}`);
      }
    });
    await together([commands, others], (writing) => writing);
    expect((await call('GET', '/api/tasks')).error).toBeUndefined();
    lift?.();
    if (lift) await onceEach();
  }
  await ledger.check(call);
}

inBatches(STRIKES * 3, 'an index that is spoiled while in use costs nothing', (name, count) =>
  test(name, async ({ project, chance, ledger }) => {
    const strike = () => {
      const how = chance.pick(Object.keys(SPOILERS));
      SPOILERS[how](project, chance);
      return how;
    };
    await endure(await everySurface(project), count, { chance, ledger }, { strike });
    await checkBothCopies(project, ledger);
  }),
);

for (const kind of ['a local board', 'a team server']) {
  const surfacesOf = (project) =>
    kind === 'a local board'
      ? everySurface(project)
      : teamSurfaces(project.sandbox, project.path('data'));

  inBatches(STRIKES / 2, `${kind} on a disk that fills up loses nothing`, (name, count) =>
    test(name, async ({ sandbox, skip, chance, ledger }) => {
      const { project, fill, free } = await smallDisk(sandbox, skip, '32m');
      const strike = () => (fill(chance.below(24) * 4), `a full disk under ${kind}`);
      await endure(await surfacesOf(project), count, { chance, ledger }, { strike, lift: free });
      if (kind === 'a local board') expect((await project.vibe('doctor')).problems).toEqual([]);
    }),
  );

  inBatches(STRIKES / 2, `${kind} whose clock is set back loses nothing`, (name, count) =>
    test(name, async ({ project, sandbox, chance, ledger }) => {
      let [offset, set] = [0, clockOf(sandbox)];
      const strike = () => {
        set((offset -= chance.pick([50, 60_000, DAY, 100 * DAY])));
        return `the clock set back under ${kind}`;
      };
      await endure(await surfacesOf(project), count, { chance, ledger }, { strike });
    }),
  );
}

inBatches(STRIKES, 'a board whose folders turn read-only loses nothing', (name, count) =>
  test(name, async ({ project, sandbox, skip, chance, ledger }) => {
    keepToModes(sandbox, skip);
    // A file may go while chmod is on its way to it.
    const chmod = (...args) => spawnSync('chmod', args, { cwd: project.dir });
    const strike = () => {
      const top = chance.pick(['.vibe', '.vibe/tasks', '.vibe/local', INDEX]);
      chmod(...(chance.oneIn(3) ? [] : ['-R']), 'a-w', top);
      return 'a read-only folder or file';
    };
    const lift = () => chmod('-R', 'u+w', '.vibe');
    await endure(await everySurface(project), count, { chance, ledger }, { strike, lift });
    await checkBothCopies(project, ledger);
  }),
);
