import { approves, type Question } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { prompt, type PromptTask } from '../changes/move.ts';
import { answerTask } from '../changes/task-writes.ts';
import { onSingleClick } from '../controls/single-click.ts';
import { mayWrite } from '../team-board/rights.ts';
import { t } from './messages.ts';

/** The answers that a run itself offers. Any others are their asker's own words. */
const BUILT_IN_OPTIONS = ['Approve', 'Reject', 'Try again', 'Give up'] as const;

function optionName(option: string): string {
  const builtIn = BUILT_IN_OPTIONS.find((candidate) => candidate === option);
  return builtIn ? t(builtIn) : option;
}

/** A button for each answer that a question offers. Rejecting an approval first asks what to change. */
export function AnswerOptions({
  task,
  question,
}: {
  task: PromptTask;
  question: Question;
}): ReactNode {
  const { options, approval } = question;
  if (options.length === 0) return null;
  if (!mayWrite())
    return <p className="text-xs wrap-anywhere text-soft">{options.map(optionName).join(' · ')}</p>;
  const choose = (option: string): void => {
    if (approval && !approves(option)) prompt.set({ kind: 'reject', task });
    else void answerTask(task, option);
  };
  return (
    <div className="flex flex-wrap gap-1.5">
      {[...new Set(options)].map((option) => (
        <button
          key={option}
          type="button"
          onClick={onSingleClick(() => choose(option))}
          className="relative rounded-md border bg-surface px-2 py-1 text-left text-xs font-medium wrap-anywhere shadow-card hover:border-edge"
        >
          {optionName(option)}
        </button>
      ))}
    </div>
  );
}
