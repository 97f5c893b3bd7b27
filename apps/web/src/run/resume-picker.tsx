import { useQuery } from '@tanstack/react-query';
import type { Run } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { Button } from '../controls/button.tsx';
import { ChoicePicker, type Choice } from '../controls/picker.tsx';
import { t } from './messages.ts';
import { resumeRun } from './run-writes.ts';

/** The other ways to resume: at an earlier step, or with another agent. */
export function ResumePicker({ run: { taskId, role, definition } }: { run: Run }): ReactNode {
  const { data } = useQuery(trpc.workflows.list.queryOptions({}));
  const failTo = definition.steps.find(({ name }) => name === role)?.failTo;
  const choice = (label: string, how: { from?: 'start' | 'fail_to'; agent?: string }): Choice => ({
    key: label,
    label,
    pick: () => void resumeRun({ id: taskId, ...how }),
  });
  const choices = [
    choice(t('From the start'), { from: 'start' }),
    ...(failTo ? [choice(t('From {step}', { step: failTo }), { from: 'fail_to' })] : []),
    ...(data?.agents ?? [])
      .filter(({ installed }) => installed)
      .map(({ name }) => choice(t('With {agent}', { agent: name }), { agent: name })),
  ];
  return (
    <ChoicePicker label={t('Resume')} choices={choices}>
      <Button>{t('Other ways…')}</Button>
    </ChoicePicker>
  );
}
