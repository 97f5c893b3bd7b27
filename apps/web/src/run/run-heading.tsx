import type { Run, RunBrief } from '@vibe/core/internal';
import { ChevronDown, GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { ChoicePicker, type Choice } from '../controls/picker.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { navigate } from '../view/address.ts';
import { Ago } from '../view/time.tsx';
import { IterationButton } from './iteration-button.tsx';
import { t } from './messages.ts';
import { ResumePicker } from './resume-picker.tsx';
import { RunControls } from './run-controls.tsx';
import { RunStatusChip, RunStatusIcon } from './status-badges.tsx';
import { costOf, runStatusDisplay, tokensOf } from './status-display.ts';

/** A run, and all of its task's runs, newest first. */
export interface RunProps extends TaskProps {
  run: Run;
  runs: readonly RunBrief[];
}

function RunPicker({ run, runs }: Omit<RunProps, 'task'>): ReactNode {
  const index = runs.findIndex(({ id }) => id === run.id);
  if (runs.length < 2 || index < 0) return null;
  const choices = runs.map((listed, position): Choice => ({
    key: listed.id,
    label: t('Run {n}: {workflow}, {outcome}', {
      n: runs.length - position,
      workflow: listed.workflow,
      outcome: runStatusDisplay(listed).word,
    }),
    icon: <RunStatusIcon display={runStatusDisplay(listed)} />,
    hint: costOf(listed.costUsd),
    checked: listed.id === run.id,
    pick: () => navigate({ run: listed.id }),
  }));
  return (
    <ChoicePicker label={t('Show a run')} choices={choices}>
      <Button variant="ghost">
        {t('Run {n} of {total}', { n: runs.length - index, total: runs.length })} <ChevronDown />
      </Button>
    </ChoicePicker>
  );
}

/** A run's name, status and cost, with the buttons that stop or resume it. */
export function RunHeading({ task, run, runs }: RunProps): ReactNode {
  const { maxLoops, maxCostUsd } = run.definition;
  const cost = costOf(run.costUsd);
  const limit = costOf(maxCostUsd);
  const facts = [
    run.mode === 'guided' ? t('Guided') : run.agent,
    run.mode === 'here' && t('In place'),
    // A loop with a limit of its own does not count towards the workflow's.
    run.loops > 0 &&
      (run.spared
        ? t('{n, plural, one {# loop} other {# loops}}', { n: run.loops })
        : t('{n} of {total} loops', { n: run.loops, total: maxLoops })),
    cost,
    limit && t('Limit {cost}', { cost: limit }),
    tokensOf(run.tokens),
  ];
  return (
    <header className="space-y-1.5">
      <p className="truncate text-soft">{task.title}</p>
      <div className="flex min-h-7 flex-wrap items-center gap-2">
        <h2 className="truncate text-lg leading-7 font-semibold">{run.workflow}</h2>
        <RunStatusChip display={runStatusDisplay(run)} />
        <div className="ml-auto flex flex-wrap gap-1.5">
          <RunPicker run={run} runs={runs} />
          <IterationButton id={task.id} runId={task.run?.id === run.id ? undefined : run.id} />
          {task.run?.id === run.id && (
            <RunControls task={task}>
              <ResumePicker run={run} />
            </RunControls>
          )}
        </div>
      </div>
      <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-xs text-soft">
        <span className="text-faint">
          {t.rich('Started {ago}', { ago: <Ago at={run.startedAt} /> })}
        </span>
        {facts.map((fact, index) => fact && <span key={index}>{fact}</span>)}
        {run.branch && (
          <span className="flex min-w-0 items-center gap-1">
            <GitBranch className="size-3 text-faint" />
            <code className="truncate text-[11px] select-all">{run.branch}</code>
          </span>
        )}
      </p>
    </header>
  );
}
