import { Check, Copy } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../controls/button.tsx';
import { t } from '../messages.ts';

interface CopyBoxProps {
  label: string;
  text: string;
  /** Whether it has just been made, and so takes the focus. */
  fresh?: boolean;
}

/** A link or a command, ready to copy. */
export function CopyBox({ label, text, fresh }: CopyBoxProps): ReactNode {
  const code = useRef<HTMLElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const copied = last?.text === text ? last.copied : undefined;
  useEffect(() => {
    if (fresh) button.current?.focus();
  }, [button, fresh, text]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      // Over plain HTTP from another machine there is no clipboard, but there is Ctrl+C.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setLast({ text, copied: false });
    }
  }

  return (
    <figure className="min-w-0 basis-full space-y-1.5">
      <figcaption className="text-xs leading-4.5 wrap-anywhere text-soft">{label}</figcaption>
      <div className="flex items-center gap-3 rounded-lg bg-lane py-1.5 pr-1.5 pl-3">
        <code ref={code} className="min-w-0 flex-1 text-xs leading-4.5 wrap-anywhere select-all">
          {text}
        </code>
        <Button ref={button} aria-live="polite" onClick={() => void copy()}>
          {copied ? <Check className="text-green" /> : <Copy />}
          {copied === undefined ? t('Copy') : copied ? t('Copied') : t('Selected')}
        </Button>
      </div>
    </figure>
  );
}
