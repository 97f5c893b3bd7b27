import { shortId } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { useProject } from '../api/project.ts';
import { CommandDialog, type Dismiss } from '../controls/command-dialog.tsx';
import { Choices, MatchingChoices } from '../controls/picker.tsx';
import { editTargets } from './edit-targets.ts';
import { choicesFor, type Field } from './field-choices.tsx';
import { t } from './messages.ts';
import type { Target } from './targets.ts';

/** The field that a dialog asks for, and the tasks to set it on. */
export interface FieldRequest {
  field: Field | 'discard';
  title: string;
  tasks: Target[];
}

/** Asks for a field's new value, or for the reason to discard. */
export function FieldDialog(props: FieldRequest & { onClose: () => void }): ReactNode {
  const { field, title, tasks, onClose } = props;
  const project = useProject();
  const only = tasks.length === 1 && tasks[0];
  const rows = (search: string, close: Dismiss): ReactNode => {
    if (field !== 'discard')
      return <MatchingChoices {...choicesFor(field, tasks, project)} {...{ search, close }} />;
    const label = t('Discard: {reason}', { reason: search });
    const pick = (): void => void editTargets(tasks, { discardReason: search });
    return (
      <Choices
        choices={search ? [{ key: field, label, pick }] : []}
        onPicked={close}
        empty={t('Type the reason. A discarded task can be restored.')}
      />
    );
  };
  return (
    <CommandDialog
      label={title}
      placeholder={field === 'discard' ? t('Why is it no longer wanted?') : title}
      subject={
        only ? `${shortId(only.id)} · ${only.title}` : t('{n, number} tasks', { n: tasks.length })
      }
      onClose={onClose}
    >
      {rows}
    </CommandDialog>
  );
}
