import { CircleCheck, Link2Off } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/button.tsx';
import { Message } from '../../controls/message.tsx';
import { navigate } from '../address.ts';
import { call, type Me } from '../calls.ts';
import { Form } from '../form.tsx';
import { t } from '../messages.ts';
import { Card, Centred, HomeLink } from './card.tsx';

interface ConfirmLoginProps {
  /** The hash of the token that the CLI has made. */
  hash: string;
  label: string;
  me: Me;
}

/** Lets a CLI act as the person, once they have compared its code. */
export function ConfirmLogin({ hash, label, me }: ConfirmLoginProps): ReactNode {
  const [confirmed, setConfirmed] = useState(false);
  if (confirmed || !/^[0-9a-f]{64}$/.test(hash)) {
    return (
      <Centred title="Vibe">
        <Message
          icon={confirmed ? CircleCheck : Link2Off}
          title={confirmed ? t('The command line is signed in') : t('This link is incomplete')}
        >
          <p role="alert">
            {confirmed
              ? t('You can close this tab and go back to your terminal.')
              : t('Copy all of it from your terminal, or run vibe login again.')}
          </p>
          <HomeLink>{t('Go to your boards')}</HomeLink>
        </Message>
      </Centred>
    );
  }
  return (
    <Card
      title={t('Confirm a command-line sign-in')}
      lead={t('It will act as {email} on all your boards.', { email: me.name })}
      note={t('Confirm only if you have just run vibe login yourself, and it shows this code.')}
    >
      <div className="min-w-0 rounded-lg bg-lane p-4 text-center">
        <code className="text-2xl font-semibold tracking-[0.15em]">{hash.slice(0, 8)}</code>
        <p className="mt-1 truncate text-xs text-soft">{label}</p>
      </div>
      <div className="grid gap-2">
        <Form
          action={t('Confirm')}
          send={() => call('team/confirmLogin', { hash, label }).then(() => setConfirmed(true))}
        />
        <Button variant="ghost" className="h-8.5" onClick={() => navigate('/team')}>
          {t('Cancel')}
        </Button>
      </div>
    </Card>
  );
}
