// A run that stops short of review writes its summary above the one that its task had.
import type { Task } from './task.ts';

/** A run's summary, followed by the task's earlier one if it had any. */
export function withEarlierSummary(ofRun: string, earlier: string): string {
  return earlier ? `${ofRun}\n\nBefore this run:\n\n${earlier}` : ofRun;
}

/** The text to keep below the next summary of this run. Of several runs that stopped, only the last one's is kept. */
export function earlierSummary(
  { summary, summaryBeforeRun }: Pick<Task, 'summary' | 'summaryBeforeRun'>,
  runId: string,
): string {
  if (summaryBeforeRun?.runId === runId) return summaryBeforeRun.text;
  const below = withEarlierSummary('', summaryBeforeRun?.text ?? '');
  return summary.slice(0, summary.length - below.length);
}
