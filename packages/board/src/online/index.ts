import type { RunBrief, Task } from '@vibe/core';
import {
  boardOf,
  operations,
  successOf,
  type BoardHost,
  type OperationName,
  type Who,
} from '../board.ts';
import { Call } from '../call.ts';
import { parseInput, type Operation } from '../operation.ts';
import { runnerOperations } from '../operations/runner.ts';
import type { BoardParts } from '../parts.ts';
import { asItStands } from '../views/run-view.ts';
import { withCommits } from '../views/task-view.ts';
import type { Errand } from './errand.ts';
import { GIT_SIDE, type Handlers } from './git-side.ts';
import type { Link } from './link.ts';

type Handler = (raw: unknown, errand: Errand, input: Record<string, unknown>) => Promise<object>;

/** The schedule is the server's, and its workers keep it. */
const SCHEDULE = ['getSchedule', 'updateSchedule', 'runRound', 'watchSchedule'];

/** What is carried out in the clone, which asks the server whatever it needs to know. */
const IN_CLONE = new Set([
  ...Object.keys(runnerOperations).filter((name) => !SCHEDULE.includes(name)),
  'pushBoard',
  'pullBoard',
  'findImports',
]);

/** The answers whose tasks list no commits. */
const WITHOUT_COMMITS = new Set([
  'createTask',
  'getRun',
  'beginRun',
  'advanceRun',
  'handInRun',
  'peekNextTask',
  'recordVerification',
]);

async function here(
  name: OperationName,
  { ask, call }: Errand,
  input: Record<string, unknown>,
): Promise<object> {
  // A run and its checks go by the board's settings as they are now.
  if (name in runnerOperations) await ask('getChanges', {});
  return (operations[name] as Operation).run(input, call);
}

/** What a reviewer reads may have been made in another clone, which sent it to the server. */
const SHARED: Handlers = {
  async getDiff(raw, errand, input) {
    const [sent, { task }] = [await errand.ask('getDiff', raw), await errand.ask('getTask', raw)];
    const own = await here('getDiff', errand, input);
    return sent.diff && task.status !== 'in-progress' ? { ...own, diff: sent.diff } : own;
  },
  getFileDiff: (raw, errand, input) =>
    errand.ask('getFileDiff', raw).catch(() => here('getFileDiff', errand, input)),
  readCheckOutput: (raw, errand, input) =>
    here('readCheckOutput', errand, input).catch(() => errand.ask('readCheckOutput', raw)),
  readTranscript: (raw, { ask }) => ask('readTranscript', raw),
};

/** Adds what only the clone knows to an answer: its commits, and which of its runs have died. */
async function complete(
  name: OperationName,
  output: object,
  input: Record<string, unknown>,
  call: Call,
) {
  const found = output as { task?: Task | null; tasks?: Task[]; run?: RunBrief; runs?: RunBrief[] };
  const tasks = [found.task ?? [], found.tasks ?? []].flat().filter((task) => 'commits' in task);
  for (const holder of [found, ...tasks])
    if (holder.run) holder.run = asItStands(holder.run, call.parts);
  found.runs &&= found.runs.map((run) => asItStands(run, call.parts));
  if (!WITHOUT_COMMITS.has(name) && !input.skipCommits) await withCommits(tasks, call);
}

async function perform(
  parts: BoardParts,
  link: Link,
  name: OperationName,
  raw: unknown = {},
  { agent }: Who,
) {
  const input = parseInput(operations[name], raw);
  const ask: Errand['ask'] = async (asked, given, more) => {
    const facts = { worktree: parts.repo?.key, boardFlag: parts.boardFlag, ...more };
    const { notices = [], ...answer } = await link.send(asked, given, { agent, facts });
    call.config = parts.config();
    call.notify(...notices);
    return answer as never;
  };
  const ledger: BoardParts['ledger'] = {
    inProgress: async () => (await ask('listCards', { status: 'in-progress', limit: 0 })).cards,
    recordBase: (id, base) => ask('recordBranch', { id, base }),
  };
  const call = new Call({ ...parts, ledger }, { agent }, input.dryRun === true);
  const errand: Errand = { call, link, ask };
  const handler = (GIT_SIDE[name] ?? SHARED[name]) as Handler | undefined;
  if (!handler && IN_CLONE.has(name)) return successOf(await here(name, errand, input), call);
  const output = await (handler ? handler(raw, errand, input) : ask(name, raw as never));
  await complete(name, output, input, call);
  return successOf(output, call);
}

/** A team's board, as a clone sees it. The rules are applied by the server, and `parts` are the clone's. */
export function createOnlineBoard(parts: BoardParts, link: Link): BoardHost {
  return {
    as: (agent) => boardOf((name, input) => perform(parts, link, name, input, { agent })),
    watch: (onChange) => link.watch(onChange),
    close: () => parts.store.close(),
  };
}
