import { clsx } from 'clsx';
import { Ellipsis, Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { startAdding } from '../board/quick-add.tsx';
import { mayWrite } from '../team-board/rights.ts';
import { useView } from '../view/address.ts';
import { t } from './messages.ts';
import { isActive, listNavItems, type NavItem } from './nav-items.ts';
import { InboxCount, NavLink } from './nav-link.tsx';

const TAB =
  'relative flex h-13 flex-col items-center justify-center gap-0.5 text-[11px] -outline-offset-2 [&>svg]:size-4.5!';

function Tab({ item }: { item: NavItem }): ReactNode {
  return (
    <NavLink item={item} className={`${TAB} aria-[current]:text-link`}>
      <item.icon /> {item.name}{' '}
      {item.screen === 'inbox' && <InboxCount className="absolute top-1 left-1/2 ml-1" />}
    </NavLink>
  );
}

function More({ items }: { items: NavItem[] }): ReactNode {
  const { screen } = useView();
  const current = items.some((item) => isActive(item, screen));
  return (
    <Popover.Root>
      <Popover.Trigger className={clsx(TAB, current && 'text-link')}>
        <Ellipsis /> {t('More')}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={t('More')}
          side="top"
          sideOffset={6}
          collisionPadding={8}
          className="floating w-48 p-1"
        >
          {items.map((item) => (
            <Popover.Close key={item.screen} asChild>
              <NavLink
                item={item}
                className="flex h-11 items-center gap-3 rounded-md px-3 -outline-offset-2 aria-[current]:bg-hover"
              >
                <item.icon className="text-soft" /> {item.name}
              </NavLink>
            </Popover.Close>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** The navigation on a phone, under the thumb. */
export function BottomBar(): ReactNode {
  const items = listNavItems();
  const tabs = items.slice(0, 3).map((item) => <Tab key={item.screen} item={item} />);
  return (
    <nav
      aria-label={t('Screens')}
      className="grid shrink-0 auto-cols-fr grid-flow-col border-t bg-surface text-soft md:hidden"
    >
      {tabs.slice(0, 2)}
      {mayWrite() && (
        <button
          type="button"
          aria-label={t('New task')}
          className={TAB}
          onClick={() => startAdding()}
        >
          <span className="grid h-9 w-12 place-items-center rounded-xl bg-accent text-white">
            <Plus className="size-5!" />
          </span>
        </button>
      )}
      {tabs.slice(2)}
      <More items={items.slice(3)} />
    </nav>
  );
}
