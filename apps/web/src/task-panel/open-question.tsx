import type { ReactNode } from 'react';
import { Undelivered } from '../chat/undelivered.tsx';
import { Approval } from '../iteration/approval.tsx';
import { AnswerOptions } from '../task/answer-options.tsx';
import { Markdown } from '../task/markdown.tsx';
import { mayWrite } from '../team-board/rights.ts';
import { AnswerBox } from './answer-box.tsx';
import { t } from './messages.ts';
import type { TaskProps } from './section.tsx';

/** The question that a task waits on, and the ways to answer it. `brief` leaves out its text. */
export function OpenQuestion({ task, brief }: TaskProps & { brief?: boolean }): ReactNode {
  const { id, question } = task;
  if (!question) return null;
  return (
    <div className="space-y-2 rounded-lg border border-honey/40 bg-honey/8 px-3 py-2.5">
      <p className="text-xs font-medium text-amber">
        {question.approval
          ? t(mayWrite() ? 'Waiting for your approval' : 'Waiting for an approval')
          : t(mayWrite() ? 'Waiting for your answer' : 'Waiting for an answer')}
      </p>
      {!brief && <Markdown text={question.text} />}
      {question.documents ? (
        <Approval task={task} />
      ) : (
        <AnswerOptions task={task} question={question} />
      )}
      {/* Any other words would reject, however kindly they were meant. */}
      {!question.approval && <AnswerBox task={task} />}
      <Undelivered id={id} />
    </div>
  );
}
