import type { BoardListing } from '@vibe/accounts';
import { useState, type ReactNode } from 'react';
import { Group, Page } from '../../settings/page-parts.tsx';
import { call, useApiQuery, type Me, type Output } from '../calls.ts';
import { Pending } from '../failure.tsx';
import { Field, Form } from '../form.tsx';
import { t } from '../messages.ts';
import { CopyBox } from './copy-box.tsx';
import { EmptyRow, WideRow } from './parts.tsx';
import { LoginRows, TokenRow } from './token-rows.tsx';

interface TokensProps {
  board: BoardListing;
  me: Me;
}

function AgentRows({ board: { slug: board, role }, me }: TokensProps): ReactNode {
  const query = useApiQuery('team/listTokens', { board });
  const [created, setCreated] = useState<Output<'team/createToken'>>();
  const send = async (field: (name: string) => string): Promise<void> =>
    setCreated(await call('team/createToken', { board, name: field('name') }));
  return (
    <>
      <WideRow>
        <Form inline action={t('Create a token')} send={send}>
          <Field
            label={t('Name')}
            name="name"
            maxLength={40}
            autoCapitalize="none"
            placeholder={t('Such as ci-worker')}
          />
        </Form>
        {!query.data && <Pending query={query} />}
      </WideRow>
      {query.data?.tokens.length === 0 && (
        <EmptyRow>{t('No token yet. A worker needs one to carry out this board’s runs.')}</EmptyRow>
      )}
      {query.data?.tokens.map((token) => (
        <TokenRow
          key={token.id}
          agent
          token={token}
          revocable={role === 'admin' || token.maker === me.name}
        >
          {token.id === created?.id && (
            <CopyBox
              fresh
              label={t(
                'The token is shown only now. Run this in a clone of the repo to start a worker.',
              )}
              text={`VIBE_URL=${location.origin} VIBE_TOKEN=${created.token} vibe worker`}
            />
          )}
        </TokenRow>
      ))}
    </>
  );
}

/** The ways into a board other than a browser: agents' tokens, and the reader's own CLI. */
export function TokensPage({ board, me }: TokensProps): ReactNode {
  return (
    <Page
      title={t('Tokens for {name}', { name: board.name })}
      lead={t(
        'An agent’s token works on this board only, under its own name, while its maker is a member or an admin.',
      )}
    >
      <Group title={t('Agent tokens')}>
        {board.role === 'viewer' ? (
          <EmptyRow>
            {t('A viewer can’t make tokens. Ask an admin to change your access level.')}
          </EmptyRow>
        ) : (
          <AgentRows board={board} me={me} />
        )}
      </Group>
      <Group title={t('Your command line')}>
        <WideRow>
          <CopyBox
            label={t('To work as yourself you need no token. Run this in the repo.')}
            text={`vibe login ${location.origin} --board ${board.slug}`}
          />
        </WideRow>
        <LoginRows />
      </Group>
    </Page>
  );
}
