import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { keepOpenWhileTyping } from '../view/keys.ts';
import { IconButton } from './button.tsx';
import { t } from './messages.ts';

interface ModalProps {
  title: string;
  subtitle: string;
  /** Makes room for a document. */
  wide?: boolean;
  onClose: () => void;
  /** Called once it has closed, and has tried to give the focus back. */
  onClosed?: () => void;
  children: ReactNode;
}

/** A dialog over the page. A stray click outside does not close it, as it may hold typed text. */
export function Modal(props: ModalProps): ReactNode {
  const { title, subtitle, wide, onClose, onClosed, children } = props;
  const [opener] = useState(() => document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 animate-appear bg-scrim" />
        <Dialog.Content
          onEscapeKeyDown={keepOpenWhileTyping}
          onInteractOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={() => {
            if (opener instanceof HTMLElement) opener.focus();
            onClosed?.();
          }}
          className={clsx(
            'floating fixed inset-x-3 top-[8dvh] mx-auto max-h-[86dvh] overflow-y-auto rounded-xl p-5',
            wide ? 'max-w-3xl' : 'max-w-lg',
          )}
        >
          <Dialog.Title className="truncate pr-16 text-[15px] font-semibold">{title}</Dialog.Title>
          <Dialog.Description className="mb-4 truncate text-soft">{subtitle}</Dialog.Description>
          {children}
          <IconButton
            icon={X}
            label={t('Close')}
            onClick={onClose}
            className="absolute top-4 right-4"
          />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
