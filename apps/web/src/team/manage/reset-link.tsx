import type { ReactNode } from 'react';
import { Button } from '../../controls/button.tsx';
import { call, useAction } from '../calls.ts';
import { Failure } from '../failure.tsx';
import { t } from '../messages.ts';
import { CopyBox } from './copy-box.tsx';

/** In a person's row: makes the link that sets their password, and shows it under the row. */
export function ResetLink({ email }: { email: string }): ReactNode {
  const { mutate, data, error } = useAction(() => call('team/createResetLink', { email }));
  const label = t('Send this to {email}. It sets a new password, once, within a day.', { email });
  return (
    <>
      <Button variant="ghost" aria-label={`${t('Reset link')}: ${email}`} onClick={() => mutate()}>
        {t('Reset link')}
      </Button>
      <div className="order-last min-w-0 basis-full pb-1 empty:hidden">
        {data && <CopyBox fresh label={label} text={data.link} />}
        <Failure error={error} />
      </div>
    </>
  );
}
