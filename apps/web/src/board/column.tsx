import { FIRST_STATUSES, type Status } from '@vibe/core/internal';
import { clsx } from 'clsx';
import { ListChecks, Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useProject } from '../api/project.ts';
import { IconButton } from '../controls/button.tsx';
import { locale } from '../language/language.ts';
import { statusName } from '../task/names.ts';
import { StatusIcon } from '../task/status.tsx';
import { mayWrite } from '../team-board/rights.ts';
import { useSignal } from '../view/signal.ts';
import { CardList } from './card-list.tsx';
import type { Drag } from './drag-area.tsx';
import { acceptsDrop } from './drop-rules.ts';
import { formatCount, type Lane } from './lanes.ts';
import { t } from './messages.ts';
import { quickAddColumn, QuickAdd, startAdding } from './quick-add.tsx';
import { selectColumn } from './select-column.ts';

/** The size and surface of a column, which its loading state shares. */
export const COLUMN_FRAME =
  'flex w-[82vw] shrink-0 grow snap-center flex-col rounded-xl bg-lane sm:w-49';

interface ColumnProps {
  status: Status;
  lane: Lane;
  drag: Drag | null;
}

/** One column of the board. */
export function Column({ status, lane, drag }: ColumnProps): ReactNode {
  const { flow } = useProject().settings;
  const isAdding = useSignal(quickAddColumn)?.status === status;
  const followsEndRef = useRef(false);
  const label = statusName(status);
  const refusesDrop = drag !== null && !acceptsDrop(flow, drag.card, status);
  const dropTarget = drag?.dropTarget?.status === status ? drag.dropTarget : null;
  // A title alone can't pass the review gates.
  const canAdd = mayWrite() && FIRST_STATUSES[flow].includes(status) && status !== 'review';

  return (
    <section
      aria-label={label}
      data-status={status}
      data-refuses-drop={refusesDrop || undefined}
      className={clsx(
        COLUMN_FRAME,
        'transition-opacity',
        refusesDrop && 'opacity-35 grayscale',
        dropTarget && 'ring-1 ring-accent/40',
      )}
    >
      <header className="group flex h-10 shrink-0 items-center gap-2 pr-1.5 pl-3.5">
        <StatusIcon status={status} />
        <h2 className="truncate font-medium">{label}</h2>
        <span className="mr-auto text-faint tabular-nums">{formatCount(lane, locale())}</span>
        {lane.total > 0 && mayWrite() && (
          <IconButton
            icon={ListChecks}
            label={t('Select all in {column}', { column: label })}
            tabIndex={-1}
            className="-mr-2 pointer-fine:not-group-hover:hidden"
            onClick={() => void selectColumn(status)}
          />
        )}
        {canAdd && (
          <IconButton
            icon={Plus}
            label={t('Add to {column}', { column: label })}
            onClick={() => startAdding(status)}
          />
        )}
      </header>
      <CardList status={status} lane={lane} dropTarget={dropTarget} followsEndRef={followsEndRef} />
      {isAdding && mayWrite() && <QuickAdd status={status} followsEndRef={followsEndRef} />}
    </section>
  );
}
