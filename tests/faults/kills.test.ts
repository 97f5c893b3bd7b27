import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { finished } from '../support/project.ts';
import { TeamServer } from '../support/team.ts';
import { checkBothCopies, inBatches, KILLS, test, together } from './fixture.ts';
import { kill, orphansEnded, pause } from './killer.ts';
import { argumentsOf, byRest } from './ledger.ts';

const succeeded = (answer) => expect(answer?.error).toBeUndefined();

/** Git may refuse, as it meets a lock or a file that has just been put back. */
function upset({ dir, sandbox }, chance) {
  const args = chance.pick([
    ['reset', '--hard'],
    ['clean', '-fd'],
  ]);
  return finished(spawn('git', args, { cwd: dir, env: sandbox.env }));
}

inBatches(KILLS * 0.5, 'commands that are killed among others lose nothing', (name, count) =>
  test(name, async ({ sandbox, chance, ledger, killer }) => {
    const boardBranch = chance.oneIn(2) ? 'vibe-board' : undefined;
    const [project] = await sandbox.clones(['a'], (first) => first.configure({ boardBranch }));
    const files = sandbox.folder();
    let aimedAt = 0;
    await together([project, project.worktree('one'), project.worktree('two')], async (place) => {
      while (killer.hits < count) {
        const reach = killer.hits + aimedAt < count ? chance.pick(['process', 'group']) : null;
        if (reach) aimedAt += 1;
        const send = (write) => killer.run(place, write.kind, argumentsOf(write, files), reach);
        const syncs = place === project && chance.oneIn(2);
        succeeded(await (syncs ? killer.run(place, 'sync', ['sync'], reach) : ledger.write(send)));
        if (reach) aimedAt -= 1;
        // Git takes away what was never committed, under the hands of the other two.
        if (place === project && chance.oneIn(4)) await upset(project, chance);
      }
    });
    await orphansEnded(project);
    await project.vibe('sync');
    await checkBothCopies(project, ledger);
  }),
);

/** Starts a server again and again, and kills it while four clients keep it busy. */
async function killUnderLoad(start, count, { chance, ledger, killer }, kind) {
  for (let round = 0; round < count; round += 1) {
    const { pid, call, stop } = await start();
    let [left, killed] = [1 + chance.below(8), undefined];
    const send = (write) =>
      byRest(call)(write).catch((error) => (killed ? null : Promise.reject(error)));
    await together([1, 2, 3, 4], async () => {
      while (!killed) {
        succeeded(await ledger.write(send));
        if ((left -= 1) > 0 || left < 0) continue;
        await sleep(chance.below(10));
        pause(chance.below(1000));
        killed = true;
        kill(pid);
      }
    });
    expect((await stop()).code, 'how the server ended').toBeNull();
    killer.tally.add(`kills of ${kind}`);
  }
}

inBatches(KILLS * 0.15, 'a local server that is killed under load loses nothing', (name, count) =>
  test(name, async ({ project, chance, ledger, killer }) => {
    const start = () => project.serve().then((server) => ({ ...server, pid: server.child.pid }));
    await killUnderLoad(start, count, { chance, ledger, killer }, 'a local server');
    await checkBothCopies(project, ledger);
  }),
);

inBatches(KILLS * 0.1, 'a team server that is killed under load loses nothing', (name, count) =>
  test(name, async ({ sandbox, chance, ledger, killer }) => {
    const server = await TeamServer.start(sandbox);
    const agent = await server.agent('worker');
    const call = agent.call.bind(agent);
    await server.stop();
    const start = () => server.start().then(({ pid, stop }) => ({ pid, stop, call }));
    await killUnderLoad(start, count, { chance, ledger, killer }, 'a team server');
    await start();
    await ledger.check(call);
  }),
);
