import type { OutputOf } from '@vibe/api';
import { useState } from 'react';
import { api, queryClient, trpc } from '../api/client.ts';
import { reasonOf, refusalOf } from '../api/failure.ts';
import { refresh } from '../api/refresh.ts';
import type { Key } from './descriptions.ts';

/** The settings, as the file states them and as they are in force. */
export type Settings = OutputOf<'getSettings'>;

/** The config's path from the project's folder. */
export function shortPath({ file }: Settings): string {
  return file.split(/[\\/]/).slice(-2).join('/');
}

/** How the last change of one key went. */
export type SaveState =
  | { state: 'sent'; value: unknown }
  | { state: 'saved' }
  | { state: 'refused'; reason: string };

/** What the control of one key takes. */
export interface ControlProps<Value> {
  /** The ARIA attributes that name the control, and point at its description and its error. */
  ariaProps: { 'aria-label': string; 'aria-describedby': string };
  value: Value;
  /** Null takes the key out of the file. Gives whether it was saved. */
  save: (value: unknown) => Promise<boolean>;
  /** Shows an error that was found before sending. With no `reason`, clears the last one. */
  showError: (reason?: string) => void;
}

// Two changes of one key must not overtake each other. Other keys don't wait, as the page may close.
const queues = new Map<string, Promise<unknown>>();

/** Saves one key and no other, so that an edit of the file made meanwhile stays. */
export async function saveSetting(key: Key, value: unknown): Promise<void> {
  const saved = await api.settings.update.mutate({ values: { [key]: value } });
  queryClient.setQueryData(trpc.settings.get.queryKey({}), saved);
}

/** Sends one key's changes in turn, and tells how the last went. */
export function useSaving(
  key: string,
  send: (value: unknown) => Promise<void>,
): Pick<ControlProps<unknown>, 'save' | 'showError'> & { saving?: SaveState } {
  const [saving, setSaving] = useState<SaveState>();
  const save = async (value: unknown): Promise<boolean> => {
    const pending: SaveState = { state: 'sent', value };
    const settle = (result: SaveState): void =>
      setSaving((latest) => (latest === pending ? result : latest));
    setSaving(pending);
    const sent = Promise.resolve(queues.get(key)).then(() => send(value));
    queues.set(
      key,
      sent.catch(() => undefined),
    );
    try {
      await sent;
      await refresh();
      settle({ state: 'saved' });
      return true;
    } catch (error) {
      settle({
        state: 'refused',
        reason: `${reasonOf(error)} ${refusalOf(error)?.suggestion ?? ''}`,
      });
      return false;
    }
  };
  return {
    saving,
    save,
    showError: (reason) => setSaving(reason ? { state: 'refused', reason } : undefined),
  };
}
