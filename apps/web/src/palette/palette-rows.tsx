import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Command as Menu } from 'cmdk';
import { List } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { reasonOf } from '../api/failure.ts';
import type { Dismiss } from '../controls/command-dialog.tsx';
import { KeyHint } from '../controls/key-hint.tsx';
import { navigate, NO_FILTERS } from '../view/address.ts';
import { bindingsOf, listCommands } from '../view/commands.ts';
import { useDebounced } from '../view/debounced.ts';
import { groupCommands, matchCommands } from './command-groups.ts';
import { t } from './messages.ts';
import { TaskHit } from './task-hit.tsx';

const DEBOUNCE_MS = 50;
const SHOWN_HITS = 12;
const GROUP =
  '*:[[cmdk-group-heading]]:px-2 *:[[cmdk-group-heading]]:pt-2 *:[[cmdk-group-heading]]:pb-1 *:[[cmdk-group-heading]]:text-[11px] *:[[cmdk-group-heading]]:font-medium *:[[cmdk-group-heading]]:text-faint';

/** The commands and the tasks that match what has been typed. */
export function PaletteRows({ search, dismiss }: { search: string; dismiss: Dismiss }): ReactNode {
  const keyword = useDebounced(search, DEBOUNCE_MS);
  const { data, error, isFetching } = useQuery(
    trpc.tasks.search.queryOptions(
      { keyword, limit: SHOWN_HITS },
      { enabled: keyword !== '', placeholderData: keepPreviousData, gcTime: 0 },
    ),
  );
  const found = search && keyword && data?.total ? data : null;
  const available = listCommands().filter(
    ({ run, enabled = true, palette = true }) => run && enabled && palette,
  );
  const groups = groupCommands(matchCommands(available, search));
  const choose = (action: () => unknown) => (): void => {
    dismiss();
    action();
  };
  const waiting = isFetching || keyword !== search;
  const note = error ? reasonOf(error) : waiting ? t('Searching…') : t('Nothing matches');

  return (
    <>
      {groups.map(([heading, commands]) => (
        <Menu.Group key={heading} heading={heading} className={GROUP}>
          {commands.map((command) => {
            const { title, run } = command;
            const [binding] = bindingsOf(command);
            return (
              <Menu.Item
                key={title}
                value={`${heading}/${title}`}
                className="menu-item"
                onSelect={choose(() => run?.())}
              >
                <span className="flex-1 truncate">{title}</span>
                {binding && (
                  <span aria-hidden className="flex pointer-coarse:hidden">
                    <KeyHint binding={binding} />
                  </span>
                )}
              </Menu.Item>
            );
          })}
        </Menu.Group>
      ))}
      {found && (
        <Menu.Group heading={t('Tasks')} className={GROUP}>
          {found.hits.map((hit) => (
            <Menu.Item
              key={hit.id}
              value={hit.id}
              className="menu-item"
              onSelect={choose(() => navigate({ task: hit.id }))}
            >
              <TaskHit hit={hit} keyword={keyword} />
            </Menu.Item>
          ))}
          {found.total > found.hits.length && (
            <Menu.Item
              value="all"
              className="menu-item text-soft"
              onSelect={choose(() => navigate({ ...NO_FILTERS, screen: 'list', keyword: search }))}
            >
              <List />{' '}
              {t(
                found.estimated ? 'List about {n, number} matches' : 'List all {n, number} matches',
                { n: found.total },
              )}
            </Menu.Item>
          )}
        </Menu.Group>
      )}
      {!found && (groups.length === 0 || error) && (
        <Menu.Item disabled value="note" className="px-2 py-6 text-center text-faint">
          {note}
        </Menu.Item>
      )}
    </>
  );
}
