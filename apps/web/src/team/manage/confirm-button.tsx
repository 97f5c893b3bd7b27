import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/button.tsx';
import { Modal } from '../../controls/modal.tsx';
import { useAction } from '../calls.ts';
import { Failure } from '../failure.tsx';
import { t } from '../messages.ts';

interface ConfirmButtonProps {
  action: string;
  /** The person or thing that the action applies to. */
  subject: string;
  /** The action's consequences, shown in the dialog. */
  children: string;
  onConfirm: () => Promise<unknown>;
}

/** A button that asks for confirmation, for an action that can't be undone. */
export function ConfirmButton({
  action,
  subject,
  children,
  onConfirm,
}: ConfirmButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const { mutate, reset, error, isPending } = useAction(onConfirm);
  const close = (): void => {
    setIsOpen(false);
    reset();
  };
  return (
    <>
      <Button variant="ghost" aria-label={`${action}: ${subject}`} onClick={() => setIsOpen(true)}>
        {action}
      </Button>
      {isOpen && (
        <Modal title={action} subtitle={subject} onClose={close}>
          <div className="grid gap-3">
            <p>{children}</p>
            <Failure error={error} />
            <div className="flex justify-end gap-2">
              <Button onClick={close}>{t('Cancel')}</Button>
              <Button
                className="text-red"
                onClick={() => isPending || mutate(undefined, { onSuccess: close })}
              >
                {action}
              </Button>
            </div>
          </div>
        </Modal>
      )}
    </>
  );
}
