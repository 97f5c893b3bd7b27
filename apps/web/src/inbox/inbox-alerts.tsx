import { useQuery } from '@tanstack/react-query';
import type { InboxItem } from '@vibe/api';
import { useEffect, useRef, type ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { useProject } from '../api/project.ts';
import { POLL_EACH_MINUTE } from '../api/refresh.ts';
import { navigate } from '../view/address.ts';
import { useCommand } from '../view/commands.ts';
import { switchAlerts, useAlertsOn } from './alerts-toggle.tsx';
import { t } from './messages.ts';
import { appearanceOf, openItem } from './needs.ts';

const MAX_SEPARATE_ALERTS = 3;

const keyOf = ({ kind, card, since }: InboxItem): string => `${kind} ${card.id} ${since}`;

/** Shows a desktop notification. `options.tag` merges those that several tabs raise. */
function notify(title: string, options: NotificationOptions, open: () => void): void {
  try {
    const notification = new Notification(title, options);
    notification.addEventListener('click', () => {
      window.focus();
      open();
      notification.close();
    });
  } catch {
    // Chrome on Android lets only a service worker notify. The tab's title still counts.
  }
}

function notifyOfItems(items: readonly InboxItem[]): void {
  if (items.length > MAX_SEPARATE_ALERTS) {
    const title = t('{n, number} new things need you', { n: items.length });
    notify(title, { tag: 'inbox' }, () => navigate({ screen: 'inbox' }));
    return;
  }
  for (const item of items) {
    const body = [item.card.title, item.card.question?.text].filter(Boolean).join('\n');
    notify(appearanceOf(item.kind).alert, { body, tag: keyOf(item) }, () => openItem(item));
  }
}

function Watcher(): ReactNode {
  const mine = useProject().team || undefined;
  const { data, isFetchedAfterMount } = useQuery(
    trpc.inbox.get.queryOptions({ mine }, POLL_EACH_MINUTE),
  );
  const items = isFetchedAfterMount ? data?.items : undefined;
  const knownKeys = useRef<Set<string>>(null);
  useEffect(() => {
    if (!items) return;
    const before = knownKeys.current;
    knownKeys.current = new Set(items.map(keyOf));
    // What was there at first is no news, and neither is what comes while the board is being looked at.
    if (before && !document.hasFocus())
      notifyOfItems(items.filter((item) => !before.has(keyOf(item))));
  }, [items]);
  return null;
}

/** Tells the desktop of what is new in the inbox, if the reader has asked for that. */
export function InboxAlerts(): ReactNode {
  const on = useAlertsOn();
  const title = on ? t('Turn desktop notifications off') : t('Turn desktop notifications on');
  useCommand({ group: t('Inbox'), title, run: () => switchAlerts(!on) });
  return on && <Watcher />;
}
