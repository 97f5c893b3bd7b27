// Times list, get, add, claim and search as whole processes, beside `node -e ''` and Backlog.md.
// With no sizes given it writes the table and the chart of docs/reference/performance.md. Exits 1 if a target is missed.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { backlogProject, vibeProject } from './boards.ts';
import {
  COMMANDS,
  misses,
  table,
  writeDocs,
  type Command,
  type Figures,
} from './commands/report.ts';
import { installPeer, PEER, timePeer } from './commands/peer.ts';
import { median } from './median.ts';
import { bin, reportMemory, run } from './process.ts';

const ROUNDS = 21;

/** A fifth of the tasks have this word. */
const WORD = 'coupon';

function measure(folder: string, tasks: number, peer: string | undefined): Figures {
  const { cwd, id } = vibeProject(path.join(folder, 'vibe'), tasks);
  const vibe = (...args: string[]): string[] => [bin, 'tasks', ...args, '--json'];
  const commands: Record<Command | 'node', string[]> = {
    node: ['-e', ''],
    list: vibe(),
    get: vibe('--get', id),
    add: vibe('--add', '--title', 'One more'),
    claim: vibe('--next', '--as', 'bench'),
    search: vibe('--search', WORD),
  };
  const indexing = run(cwd, [...reportMemory, ...vibe()]);
  const times = new Map(Object.values(commands).map((args) => [args, [] as number[]]));
  // Interleaved, so that a busy moment of the machine falls on every command alike.
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [args, taken] of times) taken.push(run(cwd, args).ms);
  }
  const msOf = (args: string[]): number => median(times.get(args) ?? []);
  const peakOf = (args: string[]): number =>
    Math.max(...[1, 2, 3].map(() => run(cwd, [...reportMemory, ...args]).megabytes));
  const theirs = peer ? timePeer(peer, backlogProject(path.join(folder, 'peer'), tasks), WORD) : {};
  const rows = COMMANDS.map((command) => {
    const args = commands[command];
    return { command, ms: msOf(args), megabytes: peakOf(args), peerMs: theirs[command] };
  });
  return { tasks, nodeMs: msOf(commands.node), indexing, rows };
}

const { values, positionals } = parseArgs({
  options: { alone: { type: 'boolean' } },
  allowPositionals: true,
});
const sizes = positionals.length > 0 ? positionals.map(Number) : [1000, 10_000, 100_000];
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-bench-'));
try {
  const peer = values.alone ? undefined : installPeer(path.join(scratch, 'installed'));
  const all = sizes.map((tasks) => {
    console.error(`${tasks} tasks…`);
    return measure(path.join(scratch, String(tasks)), tasks, peer);
  });
  const machine = `Node ${process.versions.node} and ${PEER} on ${os.availableParallelism()} × ${os.cpus()[0]?.model}.`;
  console.log(`${machine}\n\n${table(all)}`);
  if (peer && positionals.length === 0) writeDocs(all, machine);
  for (const miss of all.flatMap(misses)) {
    console.error(miss);
    process.exitCode = 1;
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
