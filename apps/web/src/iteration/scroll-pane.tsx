import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface ScrollPaneProps {
  label: string;
  /** Uses the whole width, in place of a column that suits reading. */
  wide?: boolean;
  children: ReactNode;
}

/** Lets Space and the page keys scroll at once, unless the focus is in use elsewhere. */
function takeIdleFocus(scroller: HTMLElement | null): void {
  if (document.activeElement === document.body) scroller?.focus();
}

/** The part of a page that scrolls. */
export function ScrollPane({ label, wide, children }: ScrollPaneProps): ReactNode {
  return (
    <section
      ref={takeIdleFocus}
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys scroll it
      tabIndex={0}
      className="relative min-h-0 min-w-0 flex-1 overflow-y-auto outline-none"
    >
      <div className={clsx('mx-auto space-y-4 px-4 pt-5 pb-12 sm:px-6', !wide && 'max-w-3xl')}>
        {children}
      </div>
    </section>
  );
}
