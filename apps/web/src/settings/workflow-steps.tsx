import { DONE, type Workflow, type WorkflowStep } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { formatDuration } from '../insights/figures.ts';
import { destinationName, stepsInOrder } from '../run/stages.ts';
import { t } from './messages.ts';
import { Group, Row } from './page-parts.tsx';

function traitsOf(step: WorkflowStep): string[] {
  const { kind, canEdit, canRunCommands, agent, model, timeoutMs, writes } = step;
  if (kind !== 'role')
    return [
      {
        checks: t('runs the checks'),
        approval: t('asks a person'),
        verify: t('looks at the page'),
        quality: t('needs {rate}% of the tests and no P0', { rate: step.minPassRate ?? 100 }),
      }[kind],
    ];
  return [
    canEdit ? t('edits code') : t('reads only'),
    canRunCommands && t('runs commands'),
    writes && t('writes {file}', { file: writes }),
    step.splits && t('may split the work'),
    step.eachTask && t('takes each child task'),
    agent,
    model,
    timeoutMs && formatDuration(timeoutMs),
  ].filter((trait) => typeof trait === 'string');
}

function describePassAndFail({ passTo, failTo, duty }: WorkflowStep): string {
  const pass =
    passTo === DONE ? t('A pass hands the task in.') : t('A pass leads to {to}.', { to: passTo });
  // A planner and a developer have no decision that counts as a failure.
  if (!failTo && (duty === 'planner' || duty === 'developer')) return pass;
  return `${pass} ${failTo ? t('A failure goes back to {to}.', { to: failTo }) : t('A failure ends the run.')}`;
}

function describeRoutes(step: WorkflowStep): string {
  const { onRequest = {}, escalateTo } = step;
  return [
    describePassAndFail(step),
    ...Object.entries(onRequest).map(([request, to]) =>
      t('Asking for {request} leads to {to}.', { request, to }),
    ),
    ...(escalateTo ? [t('It escalates to {to}.', { to: destinationName(escalateTo) })] : []),
  ].join(' ');
}

/** What each step may do, and where it leads. */
export function WorkflowSteps(workflow: Workflow): ReactNode {
  return (
    <Group title={t('Steps')}>
      {stepsInOrder(workflow).map((step) => (
        <Row
          key={step.name}
          name={step.name}
          aside={<code className="text-[11px] text-faint">{step.uses}</code>}
          meaning={describeRoutes(step)}
        >
          <span className="flex max-w-full flex-wrap gap-1">
            {traitsOf(step).map((trait, index) => (
              <span key={index} className="chip">
                <span className="truncate">{trait}</span>
              </span>
            ))}
          </span>
        </Row>
      ))}
    </Group>
  );
}
