import { DONE, stepNamed, successPath, type WorkflowStep } from '@vibe/core/internal';
import { clsx } from 'clsx';
import { ArrowRight, ChevronRight, ChevronsUp, Split, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from './messages.ts';
import { destinationName, namedStages, stageName, stepsInOrder } from './stages.ts';
import { StepBox, type GraphProps } from './step-box.tsx';

/** A way out of a step. */
interface Route {
  icon: LucideIcon;
  to: string;
  /** The route as a sentence. */
  sentence: string;
  /** The legend's text for the route's icon. */
  key: string;
}

/** On the main path a pass leads to the next box, which needs no saying. */
function routesOf(step: WorkflowStep, main: boolean): Route[] {
  const { passTo, failTo, onRequest = {} } = step;
  const escalationTarget = step.escalateTo && destinationName(step.escalateTo);
  return [
    !main && {
      icon: ArrowRight,
      to: passTo,
      sentence: t('A pass leads to {to}', { to: passTo }),
      key: t('after a pass'),
    },
    ...Object.entries(onRequest).map(([request, to]) => ({
      icon: Split,
      to,
      sentence: t('Asking for {request} leads to {to}', { request, to }),
      key: t('on request'),
    })),
    failTo && {
      icon: Undo2,
      to: failTo,
      sentence: t('A failure leads to {to}', { to: failTo }),
      key: t('after a failure'),
    },
    escalationTarget && {
      icon: ChevronsUp,
      to: escalationTarget,
      sentence: t('It escalates to {to}', { to: escalationTarget }),
      key: t('on escalation'),
    },
  ].filter((route) => typeof route === 'object');
}

function Row({
  names,
  main,
  ...graph
}: GraphProps & { names: string[]; main: boolean }): ReactNode {
  if (names.length === 0) return null;
  return (
    <ol
      aria-label={main ? undefined : t('Off the main path')}
      className="grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-x-4 gap-y-2"
    >
      {names.map((name, index) => {
        const step = stepNamed(graph.workflow, name);
        return (
          <StepBox
            key={name}
            {...graph}
            name={name}
            className={clsx('relative min-h-8 py-1.5', !main && 'bg-transparent! shadow-none')}
          >
            {main && index < names.length - 1 && (
              <ChevronRight className="absolute top-2 -right-4 text-faint" />
            )}
            {step &&
              routesOf(step, main).map(({ icon: Icon, to, sentence }) => (
                <span
                  key={sentence}
                  title={sentence}
                  className={
                    graph.run ? 'sr-only' : 'flex items-center gap-1 text-[11px] text-faint'
                  }
                >
                  <Icon className="size-3!" />
                  <span aria-hidden className="truncate">
                    {to}
                  </span>
                  <span className="sr-only">. {sentence}</span>
                </span>
              ))}
          </StepBox>
        );
      })}
    </ol>
  );
}

/** A long or branching workflow: a lane for each stage, and on each step the names of those that it leads to. */
export function StageLanes(graph: GraphProps): ReactNode {
  const { workflow, run } = graph;
  const path = successPath(workflow).map(({ name }) => name);
  const stages = namedStages(workflow);
  const lanes =
    stages.length > 0 ? stages : [{ name: '', steps: workflow.steps.map(({ name }) => name) }];
  // A run shows a side road only once it has taken it, which keeps its transcript in sight.
  const isShown = (name: string): boolean =>
    !run || run.role === name || run.steps.some(({ role }) => role === name);
  const routes = workflow.steps.flatMap((step) => routesOf(step, path.includes(step.name)));
  const legend = new Map(routes.map(({ key, icon }) => [key, icon]));
  return (
    <div className="@container">
      <ol aria-label={t('Workflow')} className="divide-y">
        {lanes.map(({ name, steps }) => {
          const main = path.filter((step) => steps.includes(step));
          const side = stepsInOrder(workflow)
            .map((step) => step.name)
            .filter((step) => steps.includes(step) && !path.includes(step) && isShown(step));
          if (main.length + side.length === 0) return null;
          return (
            <li key={name} className="flex gap-x-3 gap-y-1.5 py-2 first:pt-0 @max-lg:flex-col">
              {name && (
                <p className="shrink-0 text-xs font-medium wrap-anywhere text-soft @lg:w-22 @lg:pt-1.75">
                  {stageName(name)}
                </p>
              )}
              <div className="min-w-0 flex-1 space-y-2">
                <Row {...graph} main names={main.at(-1) === path.at(-1) ? [...main, DONE] : main} />
                <Row {...graph} main={false} names={side} />
              </div>
            </li>
          );
        })}
      </ol>
      <p
        aria-hidden
        hidden={Boolean(run)}
        className="flex flex-wrap justify-center gap-x-4 pt-1 text-[11px] text-faint"
      >
        {[...legend].map(([key, Icon]) => (
          <span key={key} className="flex items-center gap-1">
            <Icon className="size-3!" /> {key}
          </span>
        ))}
      </p>
    </div>
  );
}
