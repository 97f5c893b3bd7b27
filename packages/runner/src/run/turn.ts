import fs from 'node:fs';
import path from 'node:path';
import type { TaskDetail } from '@vibe/board/internal';
import {
  budgetOf,
  childInHand,
  commitMark,
  missedPage,
  decisionsOf,
  LIMITS,
  parseLease,
  readAnswer,
  Refusal,
  someNames,
  type Answer,
  type Effect,
  type Finding,
  type Handoff,
  type Spent,
  type WorkflowStep,
} from '@vibe/core/internal';
import { askAgent, findAgent } from '../agents/index.ts';
import type { Agent, AgentRequest } from '../agents/contract.ts';
import type { Machine } from '../machine.ts';
import { iterationContext } from '../prompt/iteration-context.ts';
import { pageContext } from '../prompt/page-context.ts';
import { rolePrompt } from '../prompt/role-prompt.ts';
import { runContext } from '../prompt/run-context.ts';
import type { RunSession } from './session.ts';
import { extrasOf, handoffExtras } from './extras.ts';
import { lookInRun } from './looking.ts';
import type { SetAside, Workspace } from './workspace.ts';

type RoleEffect = Effect & { kind: 'role' };

const DEFAULT_TIMEOUT = '30m';

/** A turn was stopped before it answered. What it cost still counts. */
export class TurnStopped extends Error {
  readonly spent: Spent;

  constructor(cause: unknown, spent: Spent) {
    super('The turn was stopped.', { cause });
    this.spent = spent;
  }
}

/** What a role's own settings say of its turn. */
export function termsOf(
  machine: Machine,
  step: WorkflowStep,
  { driver }: Agent,
): Pick<AgentRequest, 'decisions' | 'canEdit' | 'canRunCommands' | 'model' | 'timeoutMs'> {
  const { canEdit = false, canRunCommands = false } = step;
  // Role files are often written for Claude Code, and its short names mean nothing to another CLI.
  const foreign = driver && driver !== 'claude' && /^(sonnet|opus|haiku)$/.test(step.model ?? '');
  const timeoutMs = step.timeoutMs ?? parseLease(machine.config().stepTimeout ?? DEFAULT_TIMEOUT);
  return {
    decisions: decisionsOf(step),
    canEdit,
    canRunCommands,
    model: foreign ? undefined : step.model,
    timeoutMs,
  };
}

/** Why the answer of a role that edited without the right does not count. */
export function trespassOf({ files }: SetAside, keptAs: string): string {
  return `It may not edit, but changed ${someNames(files)}. Those changes were set aside as ${keptAs}.`;
}

const originOf = ({ run, folder }: RunSession): string | undefined =>
  (run.continues && folder.notes.origin) || (run.base ?? folder.notes.origin);

/** Notes where the files stand before a role starts, and gives its prompt. Safe to repeat. */
export async function openTurn(
  it: RunSession,
  workspace: Workspace,
  { step }: RoleEffect,
  submits?: string,
) {
  const { run, folder } = it;
  let { turn } = folder.notes;
  if (turn?.seq !== run.seq) {
    it.tell('start', step.title ?? step.name);
    const looked = step.duty === 'tester' ? await lookInRun(it, workspace) : null;
    turn = { seq: run.seq, canEdit: step.canEdit ?? false, before: await workspace.mark(), looked };
    folder.note({ turn, origin: folder.notes.origin ?? turn.before?.tree });
    if (run.definition.mergesNothing && run.mode !== 'worktree' && step.canEdit)
      folder.note({ trial: folder.notes.trial ?? turn.before });
  }
  const [task, origin, { before }] = [await it.task(), originOf(it), turn];
  if (folder.notes.scheduled && !task.consent) {
    throw new Refusal(
      'NO_CONSENT',
      'The schedule began this run, and the task is no longer the one that was left to it.',
      'Read its title and description as they are now.',
    );
  }
  const diff =
    !step.canRunCommands && origin && before
      ? await workspace.diff(origin, before.tree)
      : undefined;
  const { looked } = turn;
  const context = [
    ...runContext(it.machine, task, run, { ...folder.notes, origin, diff }),
    pageContext(it.machine, task, looked),
    ...(await iterationContext(it.board, task, run, step)),
  ];
  const unseen = looked?.evidence ? missedPage(looked.evidence) : looked?.error?.message;
  const shown = looked ? (unseen ?? (true as const)) : undefined;
  const extras = extrasOf(run.definition, step);
  return { task, before, shown, extras, prompt: rolePrompt(step, context, { submits, extras }) };
}

function commitMessage({ id, title }: TaskDetail, role: string, summary: string): string {
  const subject = Array.from(title.trim().split('\n', 1)[0] ?? '')
    .slice(0, 60)
    .join('');
  return `${subject} (${role}) ${commitMark(id)}\n\n${summary.slice(0, 4000)}\n`;
}

/** The workarounds in the work after a turn. A test that the run itself had added is missed too. */
async function scan(
  { folder }: RunSession,
  workspace: Workspace,
  origin: string,
  before: string,
  after: string,
): Promise<Finding[]> {
  let { baselines = [] } = folder.notes;
  if (before !== after && (await workspace.workarounds([before], after)).length > 0) {
    baselines = [...new Set([...baselines, before])];
    folder.note({ baselines });
  }
  return workspace.workarounds([origin, ...baselines], after);
}

/** Settles what a role did to the files, and puts its answer to the engine. */
export async function closeTurn(
  it: RunSession,
  workspace: Workspace,
  { step, number }: RoleEffect,
  { task, before, shown }: Awaited<ReturnType<typeof openTurn>>,
  answer: Answer,
  more: Pick<Handoff, 'agent' | 'costUsd' | 'tokens'> = {},
): Promise<void> {
  const { question, options, document, findings } = answer;
  const handoff: Omit<Handoff, 'role'> = {
    decision: answer.decision,
    summary: answer.summary,
    ...handoffExtras(it.run, step, answer),
    ...(answer.problem && { problem: answer.problem }),
    ...(findings[0] && { findings }),
    ...(shown && { shown }),
    ...more,
  };
  const attach: { filename: string; contentB64: string }[] = [];
  const stem = `${it.run.id.slice(0, 4)}-${number}-${step.name.replace(/[^\p{L}\d_-]+/gu, '-').slice(0, 60)}`;
  const title = childInHand(it.run)?.title ?? task.title;
  const message = commitMessage({ ...task, title }, step.name, answer.summary);
  const after = step.canEdit
    ? await workspace.keep(before, message, { orRefuse: true })
    : undefined;
  const aside = after === undefined ? await workspace.setAside(before) : undefined;
  if (aside) {
    if (fs.statSync(aside.patch).size <= LIMITS.textBytes) {
      handoff.patch = `${stem}.patch`;
      attach.push({ filename: handoff.patch, contentB64: fs.readFileSync(aside.patch, 'base64') });
    }
    const keptAs = handoff.patch ?? path.relative(path.dirname(it.machine.dir), aside.patch);
    handoff.problem = step.canEdit
      ? `It left the run's branch or rewrote its history, so its changes were set aside as ${keptAs}.`
      : trespassOf(aside, keptAs);
  }
  const origin = originOf(it);
  const wantsChange = task.type !== 'Research' && !it.run.definition.mergesNothing;
  const changes =
    after && origin ? await workspace.changes(origin, after.tree, it.run, wantsChange) : undefined;
  if (after && origin && before) {
    const found = await scan(it, workspace, origin, before.tree, after.tree);
    changes?.flags.push(...found.map(({ text }) => text));
    if (found[0] ?? it.run.steps.some(({ workarounds }) => workarounds))
      handoff.workarounds = found;
  }
  const remarks = (await workspace.sideEffects(before)).map((remark) => `${step.name}: ${remark}`);
  if (document && (!handoff.problem || !step.writes)) {
    handoff.document = step.writes ?? `${stem}.md`;
    attach.push({
      filename: handoff.document,
      contentB64: Buffer.from(`${document}\n`).toString('base64'),
    });
  }
  // A step that counts as finished must be there for whoever takes the run over.
  const unpushed = await it.push();
  if (unpushed) handoff.unpushed = unpushed;
  await it.advance(
    {
      kind: 'answered',
      number,
      handoff,
      ...changes,
      remarks,
      question: { text: question ?? '', options },
    },
    attach,
  );
  it.folder.note({ turn: undefined });
  const counted = it.run.steps[number - 1];
  if (counted)
    it.tell('end', counted.problem ?? `${counted.decision}: ${counted.summary}`, {
      step: number,
      role: step.name,
    });
}

/** Has an agent play a role. */
export async function takeTurn(
  it: RunSession,
  workspace: Workspace,
  effect: RoleEffect,
): Promise<void> {
  const { machine, run } = it;
  const agent = findAgent(
    effect.step.agent ?? run.agent ?? undefined,
    machine.config(),
    machine.root,
  );
  const turn = await openTurn(it, workspace, effect);
  const budgetUsd = budgetOf(run.definition, run);
  const { spent, ...result } = await askAgent(agent, {
    ...it.around(workspace.cwd),
    ...termsOf(machine, effect.step, agent),
    readable: [machine.attachments],
    prompt: turn.prompt,
    extras: turn.extras,
    budgetUsd,
    scratch: it.folder.path,
    onUtterance: ({ kind, text }) => it.tell(kind, text),
  });
  try {
    workspace.checkThere();
    if (result.ended !== 'answered' && !effect.step.canEdit) {
      const aside = await workspace.setAside(turn.before);
      if (aside)
        it.notify({
          code: 'STEP_IGNORED',
          message: `${effect.step.name}: ${trespassOf(aside, aside.patch)}`,
        });
    }
    if (result.ended === 'over-budget') return await it.advance({ kind: 'over-budget', spent });
    if (result.ended === 'failed') throw Refusal.of(result.error);
    if (result.ended !== 'answered') throw it.signal.reason;
    if (budgetUsd !== undefined && spent.costUsd === undefined) {
      it.notify({
        code: 'NO_COST',
        message: `${agent.name} reports no cost, so max_cost_usd does not limit it.`,
      });
    }
    await closeTurn(it, workspace, effect, turn, readAnswer(result.answer), {
      agent: agent.name,
      ...spent,
    });
  } catch (error) {
    throw new TurnStopped(error, spent);
  }
}
