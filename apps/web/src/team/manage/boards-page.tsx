import { Kanban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Group, Page } from '../../settings/page-parts.tsx';
import { boardUrl, pageUrl } from '../address.ts';
import { nameOfRole } from '../badges.tsx';
import { call, type Me } from '../calls.ts';
import { Field, Form } from '../form.tsx';
import { t } from '../messages.ts';
import { EmptyRow, PageLink, Row, WideRow } from './parts.tsx';

const LINK =
  'flex h-7 items-center rounded-md px-2.5 text-xs font-medium text-soft hover:bg-hover hover:text-ink';

/** The reader's boards. A server admin makes more. */
export function BoardsPage({ me }: { me: Me }): ReactNode {
  return (
    <Page title={t('Boards')} lead={t('Each has its own tasks, members and tokens.')}>
      <Group title={t('Your boards')}>
        {me.boards.map(({ slug, name, role }) => (
          <Row
            key={slug}
            icon={<Kanban />}
            name={
              <a href={boardUrl(slug)} className="text-link -outline-offset-2 hover:underline">
                {name}
              </a>
            }
            detail={`${slug} · ${nameOfRole(role)}`}
          >
            <PageLink href={pageUrl('members', slug)} className={LINK}>
              {t('Members')}
            </PageLink>
            <PageLink href={pageUrl('tokens', slug)} className={LINK}>
              {t('Tokens')}
            </PageLink>
          </Row>
        ))}
        {me.boards.length === 0 && (
          <EmptyRow>
            {t('You are on no board yet. Ask a board’s admin to invite {email}.', {
              email: me.name,
            })}
          </EmptyRow>
        )}
      </Group>
      {me.admin && (
        <Group title={t('New board')}>
          <WideRow>
            <Form
              inline
              action={t('Create')}
              send={(field) =>
                call('team/createBoard', { name: field('name'), slug: field('slug') })
              }
            >
              <Field
                label={t('Name')}
                name="name"
                maxLength={100}
                placeholder={t('Such as Shop')}
              />
              <Field
                label={t('Slug')}
                hint={t('Its name in URLs')}
                name="slug"
                required={false}
                autoCapitalize="none"
                placeholder={t('Made from the name')}
              />
            </Form>
          </WideRow>
        </Group>
      )}
    </Page>
  );
}
