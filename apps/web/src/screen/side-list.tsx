import type { ReactNode } from 'react';
import { navigate, type View } from '../view/address.ts';

/** A screen's navigation: a column at its side, or a row at its top on a phone. */
export function SideList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <nav
      aria-label={label}
      className="relative flex shrink-0 gap-0.5 overflow-auto p-2 max-md:border-b md:w-52 md:flex-col md:border-r"
    >
      {children}
    </nav>
  );
}

function scrollIntoView(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

interface PlaceProps {
  /** What the URL says when it is chosen. */
  to: Partial<View>;
  name: string;
  current: boolean;
  /** Shown after the name, such as a count. */
  children?: ReactNode;
}

/** One link in a {@link SideList}. */
export function Place({ to, name, current, children }: PlaceProps): ReactNode {
  return (
    <button
      ref={current ? scrollIntoView : undefined}
      type="button"
      aria-current={current}
      onClick={() => navigate(to)}
      className="flex h-8 max-w-full shrink-0 items-center justify-between gap-2 rounded-md px-2 text-soft hover:bg-hover aria-[current=true]:bg-hover aria-[current=true]:font-medium aria-[current=true]:text-ink"
    >
      <span className="truncate">{name}</span> {children}
    </button>
  );
}
