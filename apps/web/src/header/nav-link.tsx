import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { useProject } from '../api/project.ts';
import { preloadScreen } from '../app/screens.tsx';
import { locale } from '../language/language.ts';
import { addressOf, useView } from '../view/address.ts';
import { goTo, isActive, type NavItem } from './nav-items.ts';

/** A link to a screen, which a modified click opens in a new tab. */
export function NavLink(props: { item: NavItem } & ComponentProps<'a'>): ReactNode {
  const { item, children, onClick, ...rest } = props;
  const view = useView();
  const { screen } = item;
  const handleClick = (event: MouseEvent<HTMLAnchorElement>): void => {
    onClick?.(event);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(screen);
  };
  return (
    <a
      {...rest}
      href={addressOf({ ...view, screen, at: undefined, task: undefined, run: undefined })}
      aria-current={isActive(item, view.screen) ? 'page' : undefined}
      onPointerEnter={() => preloadScreen(screen)}
      onClick={handleClick}
    >
      {children}
    </a>
  );
}

/** How many things need a person, if any do. */
export function InboxCount({ className = '' }: { className?: string }): ReactNode {
  const { inbox } = useProject();
  return (
    inbox > 0 && (
      <span
        className={`min-w-4 rounded-full bg-accent px-1 text-center text-[10px] leading-4 font-semibold text-white tabular-nums ${className}`}
      >
        {inbox.toLocaleString(locale())}
      </span>
    )
  );
}
