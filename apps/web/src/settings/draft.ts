import { useEffect, useEffectEvent, useRef, useState } from 'react';

/** What has been typed over a stored value. */
export interface Draft<Value> {
  shown: Value;
  edit: (value: Value) => void;
  /** Sends what was typed, if anything was. */
  commit: () => void;
  /** Edits and sends in one step. */
  replace: (value: Value) => void;
  /** Goes back to the stored value. */
  drop: () => void;
}

/**
 * Keeps what is typed from live updates until `send` has saved it, and sends it when the screen or
 * the page is left. There is no saving after a pause, as half a command would be in force at once.
 */
export function useDraft<Value>(
  stored: Value,
  send: (value: Value) => Promise<boolean>,
): Draft<Value> {
  const [draft, setDraft] = useState<{ value: Value }>();
  const sending = useRef<typeof draft>(undefined);
  const commit = async (submitted = draft): Promise<void> => {
    if (!submitted || sending.current === submitted) return;
    sending.current = submitted;
    if (await send(submitted.value))
      setDraft((latest) => (latest === submitted ? undefined : latest));
    else sending.current = undefined;
  };
  const onLeave = useEffectEvent((): void => void commit());
  useEffect(() => {
    const listener = (): void => onLeave();
    addEventListener('pagehide', listener);
    return () => {
      removeEventListener('pagehide', listener);
      listener();
    };
  }, []);
  return {
    shown: draft ? draft.value : stored,
    edit: (value) => setDraft({ value }),
    commit: () => void commit(),
    replace(value) {
      const submitted = { value };
      setDraft(submitted);
      void commit(submitted);
    },
    drop: () => setDraft(undefined),
  };
}
