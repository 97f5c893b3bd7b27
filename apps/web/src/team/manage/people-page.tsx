import { useId, type ReactNode } from 'react';
import { Toggle } from '../../screen/toggle.tsx';
import { Group, Page } from '../../settings/page-parts.tsx';
import { call, useAction, useApiQuery, type Me, type Output } from '../calls.ts';
import { Failure, Pending } from '../failure.tsx';
import { t } from '../messages.ts';
import { ConfirmButton } from './confirm-button.tsx';
import { Row } from './parts.tsx';
import { ResetLink } from './reset-link.tsx';

type Person = Output<'team/listPeople'>['people'][number];

function PersonRow({ person: { email, name, admin }, me }: { person: Person; me: Me }): ReactNode {
  const id = useId();
  const change = useAction((to: boolean) => call('team/setServerAdmin', { email, admin: to }));
  const shown = name || email;
  return (
    <Row
      crowded
      icon={Array.from(shown)[0]}
      name={shown}
      tag={email === me.name && t('You')}
      detail={email}
    >
      <Toggle
        id={id}
        aria-label={`${t('Server admin')}: ${email}`}
        checked={change.isPending ? change.variables : admin}
        onCheckedChange={(to) => change.mutate(to)}
      />
      <label htmlFor={id} className="mr-2 text-xs text-soft max-sm:ml-1.5">
        {t('Server admin')}
      </label>
      <ResetLink email={email} />
      <ConfirmButton
        action={t('Remove')}
        subject={email}
        onConfirm={() => call('team/removeAccount', { email })}
      >
        {t(
          'Their account is deleted, with its place on every board and the tokens that they made. What they wrote stays.',
        )}
      </ConfirmButton>
      <Failure error={change.error} />
    </Row>
  );
}

/** Every account on the server, for its admins. */
export function PeoplePage({ me }: { me: Me }): ReactNode {
  const query = useApiQuery('team/listPeople', {});
  return (
    <Page
      title={t('People')}
      lead={t(
        'Server admins make boards and reset links, and are admins of every board. Invite people from a board’s members.',
      )}
    >
      {query.data ? (
        <Group title={t('Accounts on this server')}>
          {query.data.people.map((person) => (
            <PersonRow key={person.email} person={person} me={me} />
          ))}
        </Group>
      ) : (
        <Pending query={query} />
      )}
    </Page>
  );
}
