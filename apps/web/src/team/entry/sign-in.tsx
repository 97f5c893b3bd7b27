import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Message } from '../../controls/message.tsx';
import { call, useApiQuery } from '../calls.ts';
import { EmailField, Field, Form } from '../form.tsx';
import { t } from '../messages.ts';
import { Card, Centred } from './card.tsx';
import { providerReason, Providers } from './providers.tsx';

interface SignInProps {
  lead?: string;
  /** The only account that will do. */
  email?: string;
  /** Where a provider leads afterwards, if not back here. */
  back?: string;
  providerError?: string;
}

/** Signs in. The URL stays, and so what it names shows next. */
export function SignIn({ lead, email, back, providerError }: SignInProps): ReactNode {
  if (useApiQuery('team/signInOptions', {}).data?.hasAdmin === false) {
    return (
      <Centred title="Vibe">
        <Message icon={KeyRound} title={t('This server has no admin yet')}>
          <p>{t('Open the link that it printed when it last started.')}</p>
        </Message>
      </Centred>
    );
  }
  return (
    <Card
      title={t('Sign in to Vibe')}
      lead={lead}
      note={t('For an invitation, or if you forgot your password, ask an admin for a link.')}
    >
      {providerError && (
        <p role="alert" className="text-xs leading-4.5 text-red">
          {providerReason(providerError)}
        </p>
      )}
      <Form
        action={t('Sign in')}
        send={(field) =>
          call('auth/sign-in/email', { email: field('email'), password: field('password') })
        }
      >
        <EmailField first fixed={email} />
        <Field
          label={t('Password')}
          name="password"
          type="password"
          autoComplete="current-password"
          first={email !== undefined}
        />
      </Form>
      <Providers back={back} />
    </Card>
  );
}
