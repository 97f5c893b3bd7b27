import type { Parts } from '../events/event.ts';
import { reviewIdOf } from '../hand-in/hand-in.ts';
import { Refusal } from '../refusal.ts';
import { shortId } from '../task/id.ts';
import type { Task } from '../task/task.ts';
import type { Command, Context } from './command.ts';
import { decideMove } from './moves.ts';

function checkInReview({ id, status }: Task, action: string): void {
  if (status === 'review') return;
  throw new Refusal(
    'INVALID_TRANSITION',
    `${shortId(id)} is in ${status}, and only work in review can be ${action}.`,
    'vibe review --list shows what is in review.',
  );
}

/** The parts that send work back with what to change. */
export function decideRequestChanges(
  task: Task,
  { comment = '', lines }: Command & { kind: 'request-changes' },
  context: Context,
): Parts {
  checkInReview(task, 'sent back');
  const lineComments = lines.filter(({ text }) => text.trim());
  const text = comment.trim() ? comment : lineComments[0]?.text;
  if (!text) {
    const remedy =
      'Say what to change with --comment (REST: comment), or on a line with --line (REST: lines).';
    throw new Refusal('FEEDBACK_REQUIRED', 'Sending work back needs feedback.', remedy);
  }
  return {
    move: decideMove(task, { status: 'todo', comment: { text } }, context).move,
    ...(comment.trim() && { comment: { text: comment } }),
    ...(lineComments.length > 0 && { lineComments }),
  };
}

/** Refuses an accept by an agent, or of anything but the hand-in that was in review when it was asked for. */
function checkAcceptable(task: Task, reviewId: string | undefined, { actor }: Context): void {
  if (actor.agent) {
    const remedy =
      "Leave it in review, and take the next task with --next (MCP: claim_next_task). A person uses the board, or a terminal that is not an agent's.";
    throw new Refusal('HUMAN_REQUIRED', 'Only a person accepts work.', remedy);
  }
  checkInReview(task, 'accepted');
  if (reviewId === undefined || reviewId === reviewIdOf(task)) return;
  throw new Refusal(
    'BRANCH_MOVED',
    `${shortId(task.id)} has been handed in again since it was accepted, so nothing was merged.`,
    'Read the new diff, and then accept.',
  );
}

/** The parts that record how far an accept has come. */
export function decideAdvanceAccept(
  task: Task,
  { reviewId, acceptance }: Command & { kind: 'advance-accept' },
  context: Context,
): Parts {
  checkAcceptable(task, reviewId, context);
  // A retry must still find the merge that a killed accept may have landed.
  const retries = acceptance.state === 'queued' || acceptance.state === 'started';
  const landing = acceptance.landing ?? (retries ? task.acceptance?.landing : undefined);
  return { acceptance: { ...acceptance, ...(landing && { landing }) } };
}

/** The parts that accept work. With a pull request, it stays in review until that has landed. */
export function decideAccept(
  task: Task,
  command: Command & { kind: 'accept' },
  context: Context,
): Parts {
  const { reviewId, merge, pullRequest, checks = [], waiver, unmerged } = command;
  checkAcceptable(task, reviewId, context);
  if (waiver?.trim() === '') {
    const remedy = 'Say why with --waive-checks "<why>" (REST: waiveChecks).';
    throw new Refusal('REASON_REQUIRED', 'Waiving the checks needs a reason.', remedy);
  }
  const { move } = decideMove({ ...task, acceptance: undefined }, { status: 'done' }, context);
  const done = move && { ...move, ...(waiver && { waiver }), ...(unmerged && { unmerged }) };
  return {
    ...(pullRequest ? { set: { pullRequest } } : { move: done }),
    acceptance: { state: 'accepted' },
    ...(merge && { merge }),
    ...(checks.length > 0 && { checks }),
  };
}
