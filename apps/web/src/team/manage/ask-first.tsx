import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/button.tsx';
import { Modal } from '../../controls/modal.tsx';
import { useAction } from '../calls.ts';
import { Failure } from '../failure.tsx';
import { t } from '../messages.ts';

interface AskFirstProps {
  action: string;
  /** Whom or what it is done to. */
  subject: string;
  /** What will come of it. */
  children: string;
  act: () => Promise<unknown>;
}

/** A button for what can't be undone. */
export function AskFirst({ action, subject, children, act }: AskFirstProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const { mutate, reset, error, isPending } = useAction(act);
  const close = (): void => {
    setAsking(false);
    reset();
  };
  return (
    <>
      <Button look="ghost" aria-label={`${action}: ${subject}`} onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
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
