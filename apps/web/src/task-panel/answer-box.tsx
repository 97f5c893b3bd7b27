import type { ReactNode } from 'react';
import type { PromptTask } from '../changes/move.ts';
import { answerTask } from '../changes/task-writes.ts';
import { mayWrite } from '../team-board/rights.ts';
import { Composer } from './composer.tsx';
import { t } from './messages.ts';

/** The box for answering a task's question in one's own words. */
export function AnswerBox({ task }: { task: PromptTask }): ReactNode {
  if (!mayWrite()) return null;
  return (
    <Composer
      draftKey={`${task.id}.answer`}
      label={t('Your answer')}
      placeholder={t('Answer in your own words…')}
      action={t('Answer')}
      onSend={(answer) => answerTask(task, answer)}
    />
  );
}
