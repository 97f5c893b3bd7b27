import { useEffect, type ReactNode } from 'react';
import { leaveFor, useAddress } from './address.ts';
import { useMe } from './calls.ts';
import { Centred } from './entry/card.tsx';
import { ConfirmLogin } from './entry/confirm-login.tsx';
import { LINK_KINDS, LinkScreen } from './entry/link-screen.tsx';
import { SignIn } from './entry/sign-in.tsx';
import { Pending } from './failure.tsx';
import { Frame } from './manage/frame.tsx';
import { t } from './messages.ts';

function Leave({ to }: { to: string }): ReactNode {
  useEffect(() => void leaveFor(to), [to]);
  return <title>Vibe</title>;
}

/** Picks the screen, by the URL and by who is signed in. */
export function TeamScreen(): ReactNode {
  const address = useAddress();
  const query = useMe();
  const me = query.data;
  if (!address || me === undefined) {
    return <Centred title="Vibe">{query.error && <Pending query={query} />}</Centred>;
  }

  const { fragment, next, error } = address;
  const kind = LINK_KINDS.find((one) => fragment.has(one));
  if (kind) {
    const secret = fragment.get(kind) ?? '';
    return <LinkScreen key={secret} {...{ kind, secret, me }} />;
  }
  const hash = fragment.get('login');
  if (!me) {
    const lead = hash ? t('Then you can confirm the command line’s sign-in.') : undefined;
    return <SignIn lead={lead} providerError={error} />;
  }
  if (hash !== null)
    return <ConfirmLogin key={hash} hash={hash} label={fragment.get('label') || 'CLI'} me={me} />;
  return next ? <Leave to={next} /> : <Frame address={address} me={me} />;
}
