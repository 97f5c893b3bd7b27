import { useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import type { Outcome } from '../changes/write.ts';
import { isComposing, isEnter } from '../view/keys.ts';
import { focusOnMount } from './focus.ts';

interface LineEntryProps {
  label: string;
  placeholder: string;
  onEnter: (text: string) => Promise<Outcome>;
  onClose: () => void;
  /** Whether the input stays open when it is empty and loses the focus. */
  stays?: boolean;
  ref?: Ref<HTMLInputElement>;
}

/** A box that adds one line after another. A line that is refused comes back to be mended. */
export function LineEntry(props: LineEntryProps): ReactNode {
  const { label, placeholder, onEnter, onClose, stays, ref = focusOnMount } = props;
  const [text, setText] = useState('');

  const submit = async (): Promise<void> => {
    setText('');
    const { ok } = await onEnter(text.trim());
    if (!ok) setText((newer) => newer || text);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isEnter(event) && text.trim()) void submit();
    if (event.key === 'Escape' && !isComposing(event.nativeEvent)) onClose();
  };

  return (
    <input
      ref={ref}
      aria-label={label}
      placeholder={placeholder}
      value={text}
      data-takes-escape
      enterKeyHint="done"
      className="field"
      onChange={(event) => setText(event.target.value)}
      onKeyDown={onKeyDown}
      onBlur={() => !stays && !text && onClose()}
    />
  );
}
