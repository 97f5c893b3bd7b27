import { useEffect, useEffectEvent, useRef, useState, type ChangeEvent } from 'react';
import { isUnreachable } from '../api/failure.ts';
import { connection } from '../api/live.ts';
import { editTask } from '../changes/task-writes.ts';

const DEBOUNCE_MS = 700;

/** The fields of a task that are edited as text. */
export type TextField =
  | 'title'
  | 'description'
  | 'summary'
  | 'url'
  | 'selector'
  | 'workspace'
  | 'branch';

/** What a text box needs in order to save itself. */
export interface Autosave {
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
  onBlur: () => void;
}

/**
 * Saves one field after a pause in typing, and when its box, the panel or the page is left. From
 * the first keystroke until the box is left it shows what was typed, whatever the server says.
 */
export function useAutosave(id: string, field: TextField, stored: string): Autosave {
  const [draft, setDraft] = useState<string | null>(null);
  const unsent = useRef<string | null>(null);
  const typing = useRef(false);

  const flush = async (): Promise<void> => {
    const text = unsent.current;
    unsent.current = null;
    // A task can't be without a title, so an emptied one falls back to the old.
    if (text !== null && (field !== 'title' || text.trim())) {
      const outcome = await editTask(id, text ? { [field]: text } : { clear: [field] });
      if (!outcome.ok && isUnreachable(outcome.error)) unsent.current ??= text;
    }
    if (!typing.current && unsent.current === null) setDraft(null);
  };
  const flushNow = useEffectEvent((): void => void flush());

  useEffect(() => {
    // Half a branch's name, such as `fix/`, would be refused.
    if (draft === null || field === 'branch') return undefined;
    const timer = setTimeout(() => flushNow(), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [draft, field]);

  useEffect(() => {
    const onLeave = (): void => flushNow();
    addEventListener('pagehide', onLeave);
    const unsubscribe = connection.subscribe(() => connection.get() === 'live' && flushNow());
    return () => {
      removeEventListener('pagehide', onLeave);
      unsubscribe();
      onLeave();
    };
  }, []);

  return {
    value: draft ?? stored,
    onChange({ target: { value } }) {
      typing.current = true;
      unsent.current = value;
      setDraft(value);
    },
    onBlur() {
      typing.current = false;
      void flush();
    },
  };
}
