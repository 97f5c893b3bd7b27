import { LAST_CLOCK, type Parts } from '../events/event.ts';
import { applyParts } from '../events/fold.ts';
import { seemsUnmerged } from '../hand-in/hand-in.ts';
import { summaryNotices, type Notice } from '../notice.ts';
import { PAGE_FILES } from '../page/baseline.ts';
import { Refusal } from '../refusal.ts';
import { isFinal } from '../rules/flow.ts';
import { checkGates } from '../rules/gates.ts';
import { checkLinks } from '../rules/links.ts';
import { shortId } from '../task/id.ts';
import { blankTask, type TaskState } from '../task/task.ts';
import { handInConfig, handInOf, workOfRun } from '../workflow/results/hand-in.ts';
import { isUnfinished, runName } from '../workflow/engine/run.ts';
import type { Change, Command, Context, Ruling } from './command.ts';
import { checkDocumentsKept, decideEditedDocuments } from './documents.ts';
import { decideEdits } from './edits.ts';
import { decideHandIn } from './hand-in.ts';
import { checkHolder, checkNotLanding, decideFirstMove, decideMove, type Moved } from './moves.ts';
import { answerNotices, decideAnswer, decideAsk } from './questions.ts';
import { decideAccept, decideAdvanceAccept, decideRequestChanges } from './review.ts';
import { checkNotPart, runActive } from './run-guard.ts';
import { decideAdvanceRun, decideBeginRun } from './runs.ts';
import { decideUndo } from './undo.ts';

interface Outcome {
  /** The type of the event to write, or null if nothing changes. */
  type: 'created' | 'changed' | 'deleted' | 'undeleted' | null;
  parts?: Parts;
  notices?: Notice[];
}

const changing = (parts: Parts): Outcome => ({
  type: Object.keys(parts).length > 0 ? 'changed' : null,
  parts,
});

function checkWritable(task: TaskState, revives: boolean | undefined, { config }: Context): void {
  const final = isFinal(config.flow, task.status);
  if (!final && (!task.archived || revives)) return;
  throw new Refusal(
    'TASK_ARCHIVED',
    `${shortId(task.id)} is ${task.status} and archived, so it is read-only.`,
    final
      ? `Add a new task with --related ${shortId(task.id)} (MCP: create_task with related).`
      : 'Bring it back with --restore (MCP: restore) first.',
  );
}

function edit(
  task: TaskState,
  change: Change,
  { move, notices }: Moved,
  context: Context,
): Outcome {
  const edits: Parts = { ...(move && { move }), ...decideEdits(task, change) };
  const { parts, notices: aboutWork } = decideHandIn(task, edits, context);
  const after = { ...task };
  applyParts(after, [parts]);
  checkLinks(task, after, context.links ?? []);
  const given = {
    ...change.set,
    comment: change.comment?.text,
    commitMessage: change.commitMessage,
    waiveChecks: change.waiveChecks,
  };
  const { actor, config, work } = context;
  const frozen = parts.handIn ?? work?.handIn;
  const freshTrees = frozen ? [frozen.tree] : (context.freshTrees ?? []);
  const changesCode = frozen ? frozen.commit !== null : seemsUnmerged(after);
  const skips = actor.agent && move?.to === 'done' && task.status !== 'review';
  checkGates(
    { task: after, given, config, freshTrees, changesCode },
    move?.to === 'review' ? 'to-review' : skips ? 'past-review' : null,
  );
  const replaced = task.attachments
    .filter(({ name, file }) => parts.attach?.some((one) => one.name === name && one.file !== file))
    .map(({ name, file }): Notice => ({
      code: 'ATTACHMENT_REPLACED',
      message: `${name} replaces an earlier file of that name, which is still at .vibe/files/${file}.`,
    }));
  return {
    ...changing(parts),
    notices: [...notices, ...aboutWork, ...replaced, ...summaryNotices(parts.set?.summary)],
  };
}

/** A move takes the task away from its run, which a person may do, and an agent only on purpose. */
function editAroundRun(task: TaskState, change: Change, context: Context): Outcome {
  checkDocumentsKept(task, change, context);
  const moved = decideMove(task, change, context);
  const meant = !context.actor.agent || change.takeOver || moved.move?.to === 'discarded';
  const { workspace = task.workspace } = change.set ?? {};
  const disturbs = moved.move ? !meant : workspace !== task.workspace;
  if (disturbs && isUnfinished(task.run)) throw runActive(task);
  return edit(task, change, moved, context);
}

function handIn(
  task: TaskState,
  { run, attach }: Command & { kind: 'hand-in-run' },
  context: Context,
): Outcome {
  const passed = decideAdvanceRun(task, { kind: 'advance-run', run, input: { kind: 'handed-in' } });
  if (!passed.run) return { type: null };
  const config = handInConfig(task, run, context.config);
  const work = workOfRun(task, run, context.work);
  const asRun = { ...context, config, work, actor: { name: runName(run.id), agent: true } };
  const change = { ...handInOf(task, run, config), attach };
  const { parts, notices } = edit(task, change, decideMove(task, change, asRun), asRun);
  return { ...changing({ ...parts, ...passed }), notices };
}

function undo(task: TaskState, command: Command & { kind: 'undo' }, context: Context): Outcome {
  const reversal = decideUndo(task, command, context);
  if (reversal.type === 'undeleted') return reversal;
  const changes = reversal.type === 'changed';
  checkWritable(task, !changes || reversal.parts.move !== undefined, context);
  if (!changes) return reversal;
  const after = { ...task };
  applyParts(after, [reversal.parts]);
  checkLinks(task, after, context.links ?? []);
  return changing(reversal.parts);
}

function outcomeOf(task: TaskState | null, command: Command, context: Context): Outcome {
  if (command.kind === 'create') {
    const { id, change } = command;
    // The empty title and key make sure that the real ones count as changes, and are written.
    const draft = { ...blankTask(id, context.actor.name, ''), title: '', sortKey: '' };
    const moved = decideFirstMove(draft, change, context);
    return { ...edit(draft, change, moved, context), type: 'created' };
  }
  if (!task || (task.deleted && command.kind !== 'undelete' && command.kind !== 'undo')) {
    const remedy = 'Find its id with vibe tasks (MCP: list_tasks).';
    throw new Refusal('TASK_NOT_FOUND', 'There is no such task.', remedy);
  }
  switch (command.kind) {
    case 'edit':
      checkWritable(task, command.change.restore, context);
      return editAroundRun(task, command.change, context);
    case 'ask':
      checkWritable(task, false, context);
      if (isUnfinished(task.run)) throw runActive(task);
      checkNotPart(task);
      return { type: 'changed', parts: { move: decideAsk(task, command, context) } };
    case 'answer':
      checkWritable(task, false, context);
      return {
        type: 'changed',
        parts: {
          move: decideAnswer(task, command.answer, context),
          ...decideEditedDocuments(task, command.documents, context),
        },
        notices: answerNotices(task, command.answer),
      };
    case 'delete':
      checkWritable(task, true, context);
      if (context.actor.agent) checkNotPart(task);
      checkHolder(task, command.takeOver, context);
      checkNotLanding(task, context);
      return { type: 'deleted' };
    case 'undelete':
      return { type: task.deleted ? 'undeleted' : null };
    case 'record-checks':
      checkWritable(task, false, context);
      return changing({ checks: command.checks });
    case 'record-verification': {
      checkWritable(task, false, context);
      const { verification, picture } = command;
      const outdated = task.attachments.some(({ name }) => name === PAGE_FILES.after) && {
        detach: [PAGE_FILES.after],
      };
      return changing({ verification, ...(picture ? { attach: [picture] } : outdated) });
    }
    case 'begin-run':
      checkWritable(task, false, context);
      return { type: 'changed', ...decideBeginRun(task, command, context) };
    case 'advance-run': {
      const [parts, { attach }] = [decideAdvanceRun(task, command), command];
      return changing({ ...parts, ...(parts.run && attach?.length && { attach }) });
    }
    case 'hand-in-run':
      return handIn(task, command, context);
    case 'request-changes':
      return changing(decideRequestChanges(task, command, context));
    case 'advance-accept':
      return changing(decideAdvanceAccept(task, command, context));
    case 'accept':
      return changing(decideAccept(task, command, context));
    case 'undo':
      return undo(task, command, context);
    case 'maintain':
      return { type: 'changed', parts: command.parts };
  }
}

/** The next event could not be read back, and so would be lost on every other clone. */
function checkClockLeft({ id, clock }: TaskState): void {
  if (clock < LAST_CLOCK) return;
  throw new Refusal(
    'CLOCK_AHEAD',
    `An event of ${id} has the highest clock that there is, so none can follow it.`,
    `Lower the "clock" of ${clock} in tasks/${id}.jsonl.`,
  );
}

/**
 * What a command does to a task: the events to append, or the refusal. One command makes at most
 * one event, so an edit, its move and its comment are stored, merged and lost only together.
 */
export function decide(task: TaskState | null, command: Command, context: Context): Ruling {
  try {
    const { type, parts, notices = [] } = outcomeOf(task, command, context);
    if (!type) return { ok: true, events: [], notices };
    if (task) checkClockLeft(task);
    const { actor, now, eventId } = context;
    const event = {
      type,
      at: new Date(now).toISOString(),
      by: actor.name,
      ...(actor.agent && { agent: true }),
      ...parts,
      clock: Math.max(now, (task?.clock ?? 0) + 1),
      id: eventId,
    };
    return { ok: true, events: [event], notices };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: error.toJSON() };
    throw error;
  }
}
