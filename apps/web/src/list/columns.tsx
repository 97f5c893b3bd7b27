import type { Card } from '@vibe/api';
import type { ReactNode } from 'react';
import { locale } from '../language/language.ts';
import { nameOf } from '../task/authors.ts';
import { PriorityIcon, TypeIcon } from '../task/badges.tsx';
import { priorityName, statusName, typeName } from '../task/names.ts';
import { Avatar } from '../task/people.tsx';
import { StatusIcon } from '../task/status.tsx';
import { Ago, fullTime, useNow } from '../view/time.tsx';
import type { t } from './messages.ts';
import type { Sort } from './order.ts';

/** One column of a table of tasks. */
export interface Column {
  name: Parameters<typeof t>[0];
  /** Its width, and the table's width below which it is left out. */
  classes: string;
  /** Left out for the title, which the row draws as its button. */
  cell?: (card: Card) => ReactNode;
}

function Day({ at }: { at: string }): ReactNode {
  const date = new Date(at);
  const year = date.getFullYear() === new Date(useNow()).getFullYear() ? undefined : 'numeric';
  return (
    <time dateTime={at} title={fullTime(at)} className="text-faint">
      {date.toLocaleDateString(locale(), { year, month: 'short', day: 'numeric' })}
    </time>
  );
}

/** Every column, by what it sorts. On a phone, status and priority keep only their icons. */
export const TABLE_COLUMNS: Record<Sort, Column> = {
  title: { name: 'Title', classes: 'min-w-0 flex-1' },
  status: {
    name: 'Status',
    classes: 'w-7 @2xl:w-28',
    cell: ({ status }) => (
      <>
        <StatusIcon status={status} />
        <span className="@max-2xl:sr-only">{statusName(status)}</span>
      </>
    ),
  },
  priority: {
    name: 'Priority',
    classes: 'w-8 @2xl:w-24',
    cell: ({ priority }) => (
      <>
        <PriorityIcon priority={priority} />
        <span className="@max-2xl:sr-only">{priorityName(priority)}</span>
      </>
    ),
  },
  type: {
    name: 'Type',
    classes: 'w-30 @max-4xl:hidden',
    cell: ({ type }) => (
      <>
        <TypeIcon type={type} /> {typeName(type)}
      </>
    ),
  },
  assignee: {
    name: 'Assignee',
    classes: 'w-40 @max-5xl:hidden',
    cell: ({ assignee }) =>
      assignee && (
        <>
          <Avatar name={assignee} />
          <span className="truncate" title={assignee}>
            {nameOf(assignee)}
          </span>
        </>
      ),
  },
  created: {
    name: 'Created',
    classes: 'w-28 @max-6xl:hidden',
    cell: ({ createdAt }) => <Day at={createdAt} />,
  },
  changed: {
    name: 'Updated',
    classes: 'w-26 @max-xl:hidden',
    cell: ({ updatedAt }) => <Ago at={updatedAt} />,
  },
  closed: {
    name: 'Closed',
    classes: 'w-28 @max-xl:hidden',
    cell: ({ closedAt }) => closedAt && <Day at={closedAt} />,
  },
};
