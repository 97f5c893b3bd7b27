import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface PageProps {
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

/** One page of the settings. */
export function Page({ title, lead, children }: PageProps): ReactNode {
  return (
    <section
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys scroll it
      tabIndex={0}
      aria-label={title}
      className="relative min-h-0 min-w-0 flex-1 overflow-y-auto -outline-offset-2"
    >
      <div className="mx-auto max-w-3xl space-y-6 px-3 py-5 sm:px-6 sm:py-8">
        <div className="wrap-anywhere">
          <h3 className="text-xl font-semibold tracking-tight">{title}</h3>
          <p className="mt-1 text-soft">{lead}</p>
        </div>
        {children}
      </div>
    </section>
  );
}

/** Rows under a heading. */
export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h4 className="mb-2 text-xs font-semibold text-soft">{title}</h4>
      <ul aria-label={title} className="divide-y rounded-xl border bg-surface">
        {children}
      </ul>
    </div>
  );
}

/** What a {@link Row} shows. */
export interface RowProps {
  name: string;
  /** Shown beside the name. */
  aside?: ReactNode;
  meaning: ReactNode;
  /** Whether the control lies under the words, and not beside them. */
  wide?: boolean;
  children: ReactNode;
}

/** A name and its meaning, with the control that sets it. */
export function Row({ name, aside, meaning, wide, children }: RowProps): ReactNode {
  return (
    <li
      className={clsx(
        'flex gap-x-6 gap-y-2 px-4 py-3',
        wide ? 'flex-col' : 'flex-wrap items-center',
      )}
    >
      <div className={clsx('min-w-0', !wide && 'flex-1 basis-52')}>
        <div className="flex flex-wrap items-baseline gap-x-2">
          <span className="font-medium">{name}</span> {aside}
        </div>
        <div className="text-xs leading-4.5 wrap-anywhere text-soft">{meaning}</div>
      </div>
      {children}
    </li>
  );
}
