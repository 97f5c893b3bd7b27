import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { TaskRef } from '@vibe/api';
import { shortId } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { reasonOf } from '../api/failure.ts';
import { Choices, Picker, type Choice } from '../controls/picker.tsx';
import { StatusIcon } from '../task/status.tsx';
import { useDebounced } from '../view/debounced.ts';
import { t } from './messages.ts';

interface TaskPickerProps {
  /** The ids not to offer. */
  except: readonly string[];
  onPick: (task: TaskRef) => void;
}

function Matches(props: TaskPickerProps & { search: string; close: () => void }): ReactNode {
  const { search, close, except, onPick } = props;
  const keyword = useDebounced(search, 120);
  const input = { keyword, limit: 30, children: true, skipCommits: true };
  const { data, error, isPlaceholderData } = useQuery(
    trpc.tasks.list.queryOptions(input, { placeholderData: keepPreviousData, gcTime: 0 }),
  );
  // Until the answer comes, Enter must not pick a task that only the text before matched.
  const stale = isPlaceholderData || keyword !== search;
  const matchesSearch = ({ title }: TaskRef): boolean =>
    title.toLowerCase().includes(search.toLowerCase());
  const choices = (data?.tasks ?? [])
    .filter((task) => !except.includes(task.id) && (!stale || matchesSearch(task)))
    .map((task): Choice => ({
      key: task.id,
      label: task.title,
      icon: <StatusIcon status={task.status} />,
      hint: shortId(task.id),
      pick: () => onPick(task),
    }));
  const empty = error ? reasonOf(error) : data && !stale ? t('No task matches') : t('Searching…');
  return <Choices choices={choices} onPicked={close} empty={empty} />;
}

/** Finds a task by its words or its id. `children` is the button that opens it. */
export function TaskPicker({
  children,
  ...pickerProps
}: TaskPickerProps & { children: ReactNode }): ReactNode {
  return (
    <Picker
      label={t('Find a task')}
      list={(search, close) => <Matches search={search} close={close} {...pickerProps} />}
    >
      {children}
    </Picker>
  );
}
