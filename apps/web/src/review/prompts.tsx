import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { reasonOf } from '../api/failure.ts';
import { prompt, type Prompt } from '../changes/move.ts';
import type { Edit } from '../changes/preview.ts';
import { deleteTask, editTask } from '../changes/task-writes.ts';
import type { Outcome } from '../changes/write.ts';
import { Modal } from '../controls/modal.tsx';
import { RejectForm } from '../run/reject-form.tsx';
import { stopRun } from '../run/run-writes.ts';
import { StartForm } from '../run/start-form.tsx';
import { StopWarning } from '../run/stop-warning.tsx';
import { refocusCard } from '../task/card-focus.ts';
import { statusName } from '../task/names.ts';
import { navigate } from '../view/address.ts';
import { useSignal } from '../view/signal.ts';
import { AcceptForm } from './accept-form.tsx';
import { PromptForm } from './prompt-form.tsx';
import { RequestForm } from './request-form.tsx';
import { ReviewForm } from './review-form.tsx';
import { TextQuestion } from './text-question.tsx';
import { t } from './messages.ts';

interface OneText {
  title: string;
  label: string;
  placeholder: string;
  action: string;
  edit: (text: string) => Edit;
}

const oneTexts = (): Record<'discard' | 'unverifiable', OneText> => ({
  discard: {
    title: t('Discard task'),
    label: t('Reason'),
    placeholder: t('Why it is no longer wanted. It can be restored later.'),
    action: t('Discard'),
    edit: (discardReason) => ({ discardReason }),
  },
  unverifiable: {
    title: t('Can’t be verified'),
    label: t('Reason'),
    placeholder: t('Why it can’t be verified'),
    action: t('Save verdict'),
    edit: (verifyReason) => ({ setVerify: 'cannot', verifyReason }),
  },
});

function OneTextForm({ asked, words }: { asked: Prompt; words: OneText }): ReactNode {
  const [text, setText] = useState('');
  const { label, placeholder, action, edit } = words;
  return (
    <PromptForm
      action={action}
      ready={text.trim() !== ''}
      submit={() => editTask(asked.task.id, { ...edit(text), ...asked.place }, { quiet: true })}
    >
      <TextQuestion {...{ label, placeholder }} rows={4} focused value={text} onChange={setText} />
    </PromptForm>
  );
}

/** A card does not hold all that the gates look at, so the task is fetched first. */
function LoadedReviewForm({ asked: { task, place } }: { asked: Prompt }): ReactNode {
  const { data, error } = useQuery(trpc.tasks.get.queryOptions({ id: task.id }, { gcTime: 0 }));
  if (data) return <ReviewForm task={data.task} place={place} />;
  if (error) return <p role="alert">{reasonOf(error)}</p>;
  return <div aria-busy className="h-40 animate-pulse rounded-md bg-hover" />;
}

function dialogFor(asked: Prompt): [title: string, form: ReactNode] {
  const { kind, task, place } = asked;
  const confirming = (action: string, submit: () => Promise<Outcome>): ReactNode => (
    <PromptForm ready action={action} submit={submit} />
  );
  switch (kind) {
    case 'review':
      return [t('Hand in for review'), <LoadedReviewForm key={kind} asked={asked} />];
    case 'accept':
      return [t('Accept'), <AcceptForm key={kind} task={asked.task} work={asked.work} />];
    case 'feedback':
      return [t('Request changes'), <RequestForm key={kind} asked={asked} />];
    case 'run':
      return [t('Run a workflow'), <StartForm key={kind} task={task} />];
    case 'reject':
      return [t('Reject'), <RejectForm key={kind} task={task} />];
    case 'stop':
      return [t('Stop the run?'), confirming(t('Stop run'), () => stopRun(task.id))];
    case 'move': {
      const move = () => editTask(task.id, { status: asked.to, ...place }, { quiet: true });
      return [
        t('Move to {status}?', { status: statusName(asked.to) }),
        confirming(t('Stop run and move'), move),
      ];
    }
    case 'delete': {
      const remove = (): Promise<Outcome> => {
        navigate({ task: undefined });
        return deleteTask(task.id, { quiet: true });
      };
      return [t('Delete the task?'), confirming(t('Stop run and delete'), remove)];
    }
    default:
      return [
        oneTexts()[kind].title,
        <OneTextForm key={kind} asked={asked} words={oneTexts()[kind]} />,
      ];
  }
}

/** The changes that take a task away from its run. */
const ENDS_RUN = new Set<Prompt['kind']>([
  'review',
  'feedback',
  'discard',
  'stop',
  'move',
  'delete',
]);

/** The dialog for a change that needs more than a click. */
export function Prompts(): ReactNode {
  const asked = useSignal(prompt);
  if (!asked) return null;
  const [title, form] = dialogFor(asked);
  return (
    <Modal
      title={title}
      subtitle={asked.task.title}
      onClose={() => prompt.set(null)}
      onClosed={() => refocusCard(asked.task.id)}
    >
      {ENDS_RUN.has(asked.kind) && <StopWarning run={asked.task.run} />}
      {form}
    </Modal>
  );
}
