// Measures a team server under a steady load. docs/reference/performance.md has the method.
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { WebSocket } from 'ws';
import type { Move } from '../packages/core/src/internal.ts';
import { generateTasks, pick, seededRandom } from './generate.ts';
import { mixOf, type Step } from './team/mix.ts';
import { serve, type Client, type Served } from './team/server.ts';
import { TEAM } from './team/stock.ts';
import { inPostgres, inSqlite } from './team/storage.ts';

const [AGENTS, BROWSERS, PAGES] = [40, 10, 5];
const TARGET_MS = { read: 50, write: 100 };
const [WARM_UP_SEC, FLAT_OUT_SEC, PUSHED_AT_ONCE] = [5, 10, 200];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tasks: { type: 'string', default: '100000' },
    seconds: { type: 'string', default: '60' },
    keep: { type: 'string' },
    postgres: { type: 'boolean' },
  },
});
const [tasks, seconds] = [Number(values.tasks), Number(values.seconds)];
const rates = positionals.length > 0 ? positionals.map(Number) : [50];
if (![tasks, seconds, ...rates].every((one) => one > 0))
  throw new Error('Give rates, --tasks and --seconds as numbers above 0.');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-bench-'));
// Postgres may run as another user.
fs.chmodSync(folder, 0o755);
const storage = await (values.postgres ? inPostgres : inSqlite)(
  path.resolve(values.keep ?? folder),
);

/** Fills a new server's board as vibe push does, unless that was done before. */
async function fill(name: string): Promise<void> {
  if (await storage.has(name)) return;
  const [started, batch] = [performance.now(), [] as [string, string[]][]];
  await storage.make('partial');
  const { admin, stop } = await serve(storage.flags('partial'), folder);
  try {
    for (const task of generateTasks(tasks, TEAM))
      if (batch.push(task) === PUSHED_AT_ONCE)
        await admin.ask('pushLines', { tasks: batch.splice(0) });
    await admin.ask('pushLines', { tasks: batch });
  } finally {
    await stop();
  }
  console.log(`Pushed ${tasks} tasks in ${((performance.now() - started) / 1000).toFixed(0)} s.`);
  await storage.keep('partial', name);
}

/** Sends requests at random moments, whether or not earlier ones are answered. Times run from those moments. */
async function load(
  clients: Client[],
  mix: Step[],
  rate: number,
  duration: number,
): Promise<[Step, number][]> {
  const [random, start] = [seededRandom(rate * 7919 + duration), performance.now()];
  const steps = mix.flatMap((step) => Array.from({ length: step.share }, () => step));
  const sent: Promise<[Step, number]>[] = [];
  for (let due = start; due < start + duration * 1000; due -= (Math.log(random()) * 1000) / rate) {
    while (due > performance.now()) await sleep(due - performance.now());
    const [step, from] = [pick(steps, random), due];
    const answered = pick(clients, random)
      .ask(...step.request())
      .catch((error: unknown) => {
        console.error(String(error));
        process.exitCode = 1;
      });
    sent.push(answered.then(() => [step, performance.now() - from]));
  }
  return Promise.all(sent);
}

/** How many comments a second the board takes when every client sends one after another. */
async function mostWrites(clients: Client[], ids: string[]): Promise<number> {
  const [random, end] = [seededRandom(13), performance.now() + FLAT_OUT_SEC * 1000];
  let written = 0;
  const write = async (client: Client): Promise<void> => {
    for (; performance.now() < end; written += Number(performance.now() < end))
      await client.ask('addComment', { id: pick(ids, random), comment: TEAM.word(random) });
  };
  await Promise.all(clients.map(write));
  return written / FLAT_OUT_SEC;
}

/** Prints a row of the table, and gives its 95th percentile. */
function row(name: string, timed: [Step, number][]): number {
  const times = timed.map(([, ms]) => ms).toSorted((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(times.length * share) - 1] ?? NaN;
  console.log(
    `| ${[name, times.length, ...[0.5, 0.95, 0.99].map((share) => at(share).toFixed(1))].join(' | ')} |`,
  );
  return at(0.95);
}

async function measure(
  { admin, usage }: Served,
  rate: number,
  ids: string[],
  backlog: string[],
): Promise<void> {
  const clients = Array.from({ length: BROWSERS }, () => admin.twin());
  for (let at = 0; at < AGENTS; at += 1) clients.push(await admin.agent(`agent-${at}`));
  let updates = 0;
  for (let at = 0; at < PAGES; at += 1) {
    const page = new WebSocket(`${admin.url.replace('http', 'ws')}/api/live?board=shop`, {
      headers: admin.headers,
    });
    await once(page, 'message');
    page.on('message', () => (updates += 1));
  }
  const mix = mixOf(ids, [...backlog], seededRandom(11));
  await load(clients, mix, rate, WARM_UP_SEC);
  const [before, earlier] = [usage(), updates];
  const timed = await load(clients, mix, rate, seconds);
  const { cpuMs, residentMb, peakMb } = usage();

  console.log(
    `\n${tasks} tasks, ${clients.length} clients, ${rate} requests a second for ${seconds} s\n`,
  );
  console.log(
    '| Request | Count | p50 ms | p95 ms | p99 ms |\n| --- | ---: | ---: | ---: | ---: |',
  );
  const missed = Object.entries(TARGET_MS).filter(
    ([kind, target]) =>
      row(
        `**All ${kind}s**`,
        timed.filter(([step]) => step.kind === kind),
      ) >= target,
  );
  for (const step of mix)
    row(
      step.name,
      timed.filter(([one]) => one === step),
    );
  console.log(
    `\nThe server used ${((cpuMs - before.cpuMs) / timed.length).toFixed(1)} ms of CPU a request and ` +
      `${residentMb.toFixed(0)} MB (at most ${peakMb.toFixed(0)}), and sent ${updates - earlier} updates to ${PAGES} pages.`,
  );
  console.log(`Flat out, it took ${(await mostWrites(clients, ids)).toFixed(0)} writes a second.`);
  for (const [kind, target] of missed) console.log(`Missed: ${kind}s under ${target} ms at p95.`);
  if (missed.length > 0) process.exitCode = 1;
}

try {
  const filled = `board-${tasks}`;
  await fill(filled);
  const [ids, backlog]: [string[], string[]] = [[], []];
  let at = -1;
  for (const [id, lines] of generateTasks(tasks, TEAM)) {
    at += 1;
    const { to } = (JSON.parse(lines.at(-1) ?? '') as { move: Move }).move;
    // A discarded task takes no comment.
    if (to !== 'discarded') ids.push(id);
    // No parent or blocker is among these, so a new link closes no cycle.
    if (to === 'backlog' && at % 5 !== 0 && at % 10 !== 6) backlog.push(id);
  }
  for (const rate of rates) {
    // Each rate starts from the same board, on a server that has just started.
    await storage.make('measured', filled);
    console.log(`\nThe database is ${((await storage.bytes('measured')) / 1e6).toFixed(0)} MB.`);
    const served = await serve(storage.flags('measured'), folder);
    await measure(served, rate, ids, backlog).finally(served.stop);
  }
} finally {
  await storage.drop('measured');
  await storage.close();
  fs.rmSync(folder, { recursive: true, force: true });
}
