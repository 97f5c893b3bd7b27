import type { Iteration, RunDocument } from '@vibe/core/internal';
import { FileQuestion, Pencil, Stamp } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Message } from '../controls/message.tsx';
import { Place, SideList } from '../screen/side-list.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { navigate, useView } from '../view/address.ts';
import { useCommands } from '../view/commands.ts';
import { useSignal } from '../view/signal.ts';
import { DecisionLog } from './decision-log.tsx';
import { DocumentPage } from './document-page.tsx';
import { editsOf } from './edits.ts';
import { t } from './messages.ts';
import { Overview } from './overview.tsx';
import { ScrollPane } from './scroll-pane.tsx';

// A document's name has no slash, so none can take these.
const OVERVIEW = '/overview';
const DECISIONS = '/decisions';

const HEADING = 'px-2 pt-3 pb-1 text-[11px] font-medium text-faint max-md:hidden';
const NOTE = 'flex shrink-0 items-center gap-1.5 text-[11px] font-normal tabular-nums';

/** The list of an iteration's pages, and the one that the URL names. */
export function Pages({ task, iteration }: TaskProps & { iteration: Iteration }): ReactNode {
  const { documents, decisions } = iteration;
  const awaitingApproval = task.question?.documents ?? [];
  const edits = useSignal(editsOf(task.id));
  const view = useView();
  const page = view.page ?? awaitingApproval[0] ?? OVERVIEW;
  // Once the URL names the page, no later question turns it under the reader.
  useEffect(() => {
    if (!view.page) navigate({ page }, { replace: true });
  }, [view.page, page]);

  const pageNames = [OVERVIEW, DECISIONS, ...documents.map(({ name }) => name)];
  const stepPage = (offset: number) => (): void =>
    navigate({ page: pageNames.at((pageNames.indexOf(page) + offset) % pageNames.length) });
  const shared = { group: t('Iteration'), enabled: !view.task, palette: false };
  useCommands([
    { ...shared, title: t('Next page'), keys: ']', run: stepPage(1) },
    { ...shared, title: t('Previous page'), keys: '[', run: stepPage(-1) },
  ]);

  const pageLink = (target: string, name: string, note?: ReactNode): ReactNode => (
    <Place key={target} to={{ page: target }} name={name} current={target === page}>
      <span className={NOTE}>{note}</span>
    </Place>
  );
  const documentLink = ({ name, versions, generated }: RunDocument): ReactNode =>
    pageLink(
      name,
      name,
      <>
        {versions.length > 1 && !generated && `v${versions.length}`}
        {edits.some((edit) => edit.name === name) && (
          <Pencil aria-hidden={false} aria-label={t('edited')} className="text-link" />
        )}
        {awaitingApproval.includes(name) && (
          <Stamp aria-hidden={false} aria-label={t('to be judged')} className="text-amber" />
        )}
      </>,
    );
  const group = (heading: string, members: RunDocument[]): ReactNode =>
    members.length > 0 && (
      <>
        <p className={HEADING}>{heading}</p>
        {members.map(documentLink)}
      </>
    );

  const document = documents.find(({ name }) => name === page);
  return (
    <div className="flex min-h-0 flex-1 max-md:flex-col">
      <SideList label={t('Pages')}>
        {pageLink(OVERVIEW, t('Overview'))}
        {pageLink(DECISIONS, t('Decision log'), decisions.length || undefined)}
        {group(
          t('Documents'),
          documents.filter(({ generated }) => !generated),
        )}
        {group(
          t('Kept by the runner'),
          documents.filter(({ generated }) => generated),
        )}
      </SideList>
      {document ? (
        <DocumentPage key={page} task={task} document={document} />
      ) : page === OVERVIEW ? (
        <ScrollPane key={page} label={t('Overview')}>
          <Overview task={task} iteration={iteration} />
        </ScrollPane>
      ) : page === DECISIONS ? (
        <ScrollPane key={page} label={t('Decision log')}>
          <DecisionLog decisions={decisions} />
        </ScrollPane>
      ) : (
        <Message icon={FileQuestion} title={t('This run has not written {name}', { name: page })}>
          <p>{t('A document shows here as soon as its role has finished.')}</p>
        </Message>
      )}
    </div>
  );
}
