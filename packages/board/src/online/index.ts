import type { RunBrief, Task } from '@vibe/core';
import {
  boardOf,
  operations,
  successOf,
  type BoardHost,
  type OperationName,
  type OutputOf,
  type Who,
} from '../board.ts';
import { Call } from '../call.ts';
import { parseInput, type Operation } from '../operation.ts';
import { runnerOperations } from '../operations/runner.ts';
import type { BoardParts } from '../parts.ts';
import { acceptanceOf, asItStands } from '../views/run-view.ts';
import { withCommits } from '../views/task-view.ts';
import type { Errand } from './errand.ts';
import { GIT_SIDE, type Handlers } from './git-side.ts';
import type { Facts, Link } from './link.ts';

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
    const own = (await here('getDiff', errand, input)) as OutputOf<'getDiff'>;
    if (own.diff) return own;
    const sent = await errand.ask('getDiff', raw);
    return sent.diff ? { ...sent, canPreview: own.canPreview } : own;
  },
  getFileDiff: (raw, errand, input) =>
    here('getFileDiff', errand, input).catch(() => errand.ask('getFileDiff', raw)),
  // The repo's own checks count only if the board names none.
  async changeChecks(raw, errand, input) {
    const { stated } = await errand.ask('getSettings', {});
    return stated.checks ? errand.ask('changeChecks', raw) : here('changeChecks', errand, input);
  },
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
  for (const task of tasks) Object.assign(task, acceptanceOf(task, call.parts));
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
  const send = (asked: OperationName, given: unknown, more?: Facts) => {
    const facts = { worktree: parts.repo?.key, boardFlag: parts.boardFlag, ...more };
    return link.send(asked, given, { agent, facts });
  };
  const rehearse: Errand['rehearse'] = (asked, given, more) =>
    send(asked, { ...given, dryRun: true }, more);
  const ask: Errand['ask'] = async (asked, given, more) => {
    const { notices = [], ...answer } = await send(asked, given, more);
    call.config = parts.config();
    call.notify(...notices);
    return answer as never;
  };
  const ledger: BoardParts['ledger'] = {
    inProgress: async () => (await ask('listCards', { status: 'in-progress', limit: 0 })).cards,
    recordBase: (id, base) => ask('recordBranch', { id, base }),
    share: (id, handIn) => link.shareWork(id, handIn),
  };
  const call = new Call({ ...parts, ledger }, { agent }, input.dryRun === true);
  const errand: Errand = { call, link, ask, rehearse };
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
