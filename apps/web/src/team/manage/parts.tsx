import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { navigate } from '../address.ts';

/** A link to another `/team` page, which reloads nothing unless it is opened in a new tab. */
export function PageLink({
  href,
  children,
  ...rest
}: ComponentProps<'a'> & { href: string }): ReactNode {
  return (
    <a
      href={href}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        navigate(href);
      }}
      {...rest}
    >
      {children}
    </a>
  );
}

interface RowProps {
  icon: ReactNode;
  name: ReactNode;
  /** A chip beside the name, such as "You". */
  tag?: string | false;
  detail: ReactNode;
  /** Whether it has so many controls that a phone gives them a line of their own. */
  crowded?: boolean;
  children?: ReactNode;
}

/** One person, board or token, with what can be done to it. */
export function Row({ icon, name, tag, detail, crowded, children }: RowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-2 px-4 py-2.5 max-sm:gap-x-1 max-sm:[&>button:not([role])]:px-1.5">
      <div
        className={clsx(
          'flex min-w-0 grow basis-40 items-center gap-3',
          crowded && 'max-sm:basis-full',
        )}
      >
        <span
          aria-hidden
          className="grid size-7 shrink-0 place-items-center rounded-full bg-hover text-xs font-semibold text-soft uppercase"
        >
          {icon}
        </span>
        <div className="min-w-0">
          <div className="flex items-center gap-2">
            <span className="truncate font-medium">{name}</span>
            {tag && <span className="chip">{tag}</span>}
          </div>
          <div className="text-xs leading-4.5 wrap-anywhere text-soft">{detail}</div>
        </div>
      </div>
      {children}
    </li>
  );
}

/** A row that holds a form, or anything else that needs its whole width. */
export function WideRow({ children }: { children: ReactNode }): ReactNode {
  return <li className="grid grid-cols-1 gap-3 p-4">{children}</li>;
}

/** The only row of a list that has nothing in it. */
export function EmptyRow({ children }: { children: ReactNode }): ReactNode {
  return <li className="px-4 py-6 text-center text-balance text-soft">{children}</li>;
}
