import type { WorkflowListing } from '@vibe/api';
import type { WorkflowProblem } from '@vibe/core/internal';
import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDollars } from '../insights/figures.ts';
import { needsStageLanes } from '../run/stages.ts';
import { WorkflowGraph } from '../run/workflow-graph.tsx';
import { TONE_CHIP_CLASSES } from '../task/tones.ts';
import { t } from './messages.ts';
import { Group, Page } from './page-parts.tsx';
import { WorkflowLoops } from './workflow-loops.tsx';
import { WorkflowSteps } from './workflow-steps.tsx';

const BUILT_IN = 'built in';

/** The icon for the most severe of `problems`, if there are any. */
export function ProblemIcon({ problems }: { problems: WorkflowProblem[] }): ReactNode {
  if (problems.length === 0) return null;
  return problems.some(({ severity }) => severity === 'error') ? (
    <CircleX aria-hidden={false} aria-label={t('Error')} className="text-red" />
  ) : (
    <TriangleAlert aria-hidden={false} aria-label={t('Warning')} className="text-amber" />
  );
}

function Problems({ source, problems }: WorkflowListing): ReactNode {
  return (
    <Group title={t('Problems')}>
      {problems.map((problem, index) => (
        <li key={index} className="flex gap-2.5 px-4 py-3 [&>svg]:mt-0.75">
          <ProblemIcon problems={[problem]} />
          <div className="min-w-0 wrap-anywhere">
            <p className="font-medium">{problem.message}</p>
            <p className="text-xs leading-4.5 text-soft">{problem.remedy}</p>
            <code className="text-[11px] text-faint">
              {problem.file ?? source}:{problem.line} {problem.path}
            </code>
          </div>
        </li>
      ))}
    </Group>
  );
}

/** One workflow: its problems, its graph, its steps, and how to change it. */
export function WorkflowPage(listing: WorkflowListing): ReactNode {
  const { name, source, workflow, problems } = listing;
  const builtIn = source === BUILT_IN;
  return (
    <Page
      title={name}
      lead={
        workflow
          ? workflow.description
          : t('It has an error, and no run can use it until that is mended.')
      }
    >
      <p className="-mt-3 flex flex-wrap gap-1.5">
        <span className="chip">
          <span className="truncate">{builtIn ? t('Built in') : source}</span>
        </span>
        {workflow && (
          <span className="chip">
            {t('At most {n, plural, one {# loop} other {# loops}}', { n: workflow.maxLoops })}
          </span>
        )}
        {workflow?.maxCostUsd !== undefined && (
          <span className="chip">
            {t('Asks before spending over {cost}', { cost: formatDollars(workflow.maxCostUsd) })}
          </span>
        )}
        {workflow?.keepsDocuments && <span className="chip">{t('Keeps its documents')}</span>}
        {workflow?.filesFindings && (
          <span className="chip">{t('Files open findings as bugs')}</span>
        )}
        {workflow?.mergesNothing && <span className="chip">{t('Merges nothing')}</span>}
        {problems.length === 0 && (
          <span className={`chip ${TONE_CHIP_CLASSES.good}`}>{t('No problems')}</span>
        )}
      </p>
      {problems.length > 0 && <Problems {...listing} />}
      {workflow && (
        <>
          <figure className="rounded-xl border bg-lane p-4">
            <WorkflowGraph workflow={workflow} />
            {!needsStageLanes(workflow) && (
              <figcaption className="mt-3 text-center text-xs text-soft">
                {t('A solid arrow is a pass, and a dashed one a failure.')}
              </figcaption>
            )}
          </figure>
          <WorkflowSteps {...workflow} />
          <WorkflowLoops {...workflow} />
        </>
      )}
      {builtIn && (
        <div className="text-xs text-soft">
          <p className="mb-2">{t('To change it, give the project its own copy:')}</p>
          <code className="block rounded-lg border bg-surface px-3 py-2 leading-5 wrap-anywhere select-all">
            vibe workflow eject {name}
          </code>
        </div>
      )}
    </Page>
  );
}
