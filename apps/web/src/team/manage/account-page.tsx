import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/button.tsx';
import { Group, Page } from '../../settings/page-parts.tsx';
import { leaveFor } from '../address.ts';
import { call, useAction, useApiQuery, type Me } from '../calls.ts';
import { Failure } from '../failure.tsx';
import { Field, Form, NewPasswordField } from '../form.tsx';
import { t } from '../messages.ts';
import { EmptyRow, Row, WideRow } from './parts.tsx';
import { LoginRows } from './token-rows.tsx';

function ChangePassword({ email }: { email: string }): ReactNode {
  const [changed, setChanged] = useState(false);
  async function send(field: (name: string) => string): Promise<void> {
    setChanged(false);
    await call('auth/change-password', {
      currentPassword: field('current'),
      newPassword: field('password'),
    });
    setChanged(true);
  }
  return (
    <WideRow>
      <Form inline action={t('Change the password')} send={send}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <Field
          label={t('Current password')}
          name="current"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField label={t('New password')} />
      </Form>
      {changed && (
        <output className="text-xs text-green">
          {t('Changed. Your other browsers are signed out.')}
        </output>
      )}
    </WideRow>
  );
}

/** The reader's own account. */
export function AccountPage({ me }: { me: Me }): ReactNode {
  const account = useApiQuery('team/getAccount', {}).data;
  // Loading afresh leaves nothing of this person's in the page for the next.
  const signOut = useAction(() => call('auth/sign-out', {}).then(() => leaveFor('/team')));
  const name = account?.name || me.name;
  return (
    <Page title={t('Account')} lead={t('It is the same on all your boards.')}>
      <Group title={t('This browser')}>
        <Row
          icon={Array.from(name)[0]}
          name={name}
          tag={me.admin && t('Server admin')}
          detail={me.name}
        >
          <Button onClick={() => signOut.mutate()}>{t('Sign out')}</Button>
          <Failure error={signOut.error} />
        </Row>
      </Group>
      <Group title={t('Password')}>
        {account?.hasPassword === false ? (
          <EmptyRow>
            {t(
              'You sign in through a provider. For a password, ask a server admin for a reset link.',
            )}
          </EmptyRow>
        ) : (
          <ChangePassword email={me.name} />
        )}
      </Group>
      <Group title={t('Your command line')}>
        <LoginRows />
      </Group>
    </Page>
  );
}
