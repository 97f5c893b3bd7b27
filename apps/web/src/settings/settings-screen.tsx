import { useQuery } from '@tanstack/react-query';
import { SearchX, ServerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { Message } from '../controls/message.tsx';
import { SchedulePage } from '../schedule/schedule-page.tsx';
import { ScreenBar } from '../screen/screen-bar.tsx';
import { Place, SideList } from '../screen/side-list.tsx';
import { ROW_BLOCKS, Unloaded } from '../screen/unloaded.tsx';
import { navigate, useView } from '../view/address.ts';
import { useCommands } from '../view/commands.ts';
import { ConfigPage } from './config-page.tsx';
import { t } from './messages.ts';
import { ProblemIcon, WorkflowPage } from './workflow-page.tsx';

// Editing a workflow's file sends the board no event.
const WORKFLOW_POLL_MS = 3000;

/** The `at` value of the schedule's page: a name that a workflow is unlikely to have. */
const SCHEDULE = '_schedule';

/** The `at` value of the page that says why there are no workflows. */
const NO_WORKFLOWS = '_workflows';

/** The config, or the schedule or workflow that `at` names. */
export function SettingsScreen(): ReactNode {
  const { at } = useView();
  const query = useQuery(
    trpc.workflows.list.queryOptions({}, { refetchInterval: at ? WORKFLOW_POLL_MS : false }),
  );
  const workflows = query.data?.workflows ?? [];
  // A team's board learns of workflows from its workers.
  const hasNoWorkflows = query.data?.workflows.length === 0;
  const shown = at === NO_WORKFLOWS ? workflows[0] : workflows.find(({ name }) => name === at);

  const pages = [undefined, SCHEDULE, ...workflows.map(({ name }) => name)];
  const group = t('Settings');
  const step = (by: number): void =>
    navigate({ at: pages.at((pages.indexOf(at) + by) % pages.length) });
  useCommands([
    { title: t('Next page'), group, keys: ']', palette: false, run: () => step(1) },
    { title: t('Previous page'), group, keys: '[', palette: false, run: () => step(-1) },
    { title: t('Show the schedule'), group, run: () => navigate({ at: SCHEDULE }) },
    ...workflows.map(({ name }) => ({
      title: t('Show the workflow {name}', { name }),
      group,
      run: () => navigate({ at: name }),
    })),
  ]);

  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <ScreenBar title={t('Settings')} />
      <div className="flex min-h-0 flex-1 max-md:flex-col">
        <SideList label={t('Settings')}>
          <Place to={{ at: undefined }} name={t('General')} current={!at} />
          <Place to={{ at: SCHEDULE }} name={t('Schedule')} current={at === SCHEDULE} />
          <p className="shrink-0 px-2 text-xs leading-8 font-medium text-faint max-md:ml-1 max-md:border-l max-md:pl-3 md:mt-3">
            {t('Workflows')}
          </p>
          {workflows.map(({ name, problems }) => (
            <Place key={name} to={{ at: name }} name={name} current={name === at}>
              <ProblemIcon problems={problems} />
            </Place>
          ))}
          {hasNoWorkflows && (
            <Place to={{ at: NO_WORKFLOWS }} name={t('None yet')} current={at === NO_WORKFLOWS} />
          )}
        </SideList>
        {!at ? (
          <ConfigPage />
        ) : at === SCHEDULE ? (
          <SchedulePage
            workflows={workflows.flatMap(({ name, workflow }) => (workflow ? name : []))}
          />
        ) : shown ? (
          <WorkflowPage key={at} {...shown} />
        ) : hasNoWorkflows ? (
          <Message icon={ServerOff} title={t('No worker has connected yet')}>
            <p>
              {t(
                'Workflows are in the repo, which the server does not have. They show here once vibe worker has run in a clone.',
              )}
            </p>
          </Message>
        ) : query.data ? (
          <Message icon={SearchX} title={t('No workflow is named {name}', { name: at })}>
            <p>{t('A project keeps its own in .vibe/workflows.')}</p>
          </Message>
        ) : (
          <Unloaded
            failure={t('The workflows can’t be loaded')}
            query={query}
            blocks={ROW_BLOCKS}
          />
        )}
      </div>
    </main>
  );
}
