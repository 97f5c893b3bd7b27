import type { Activity } from '@vibe/core/internal';

/** A comment that answers none, and every comment that descends from it, oldest first. */
export interface Thread {
  first: Activity;
  replies: { comment: Activity; to: Activity }[];
}

/** Groups a task's comments into threads. A reply to a comment that is missing starts its own. */
export function threadsOf(activity: readonly Activity[]): Thread[] {
  const threads: Thread[] = [];
  const seen = new Map<string, { comment: Activity; thread: Thread }>();
  for (const comment of activity) {
    if (comment.kind !== 'comment') continue;
    const answered = seen.get(comment.replyTo ?? '');
    const thread = answered?.thread ?? { first: comment, replies: [] };
    if (answered) thread.replies.push({ comment, to: answered.comment });
    else threads.push(thread);
    seen.set(comment.id, { comment, thread });
  }
  return threads;
}
