import type { Finding, Handoff, Run } from '@vibe/core/internal';
import { FileText } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { attachmentUrl, isDocument } from '../api/files.ts';
import { CheckOutput } from '../evidence/check-output.tsx';
import { DocumentReader } from '../task-panel/document-reader.tsx';
import { Section, type TaskProps } from '../task-panel/section.tsx';
import { Markdown } from '../task/markdown.tsx';
import { t } from './messages.ts';
import { SeverityChip } from './severity.tsx';
import { destinationName } from './stages.ts';
import { RunStatusChip } from './status-badges.tsx';
import { costOf, stepStatusDisplay, tokensOf } from './status-display.ts';

/** A link to one of a task's files. A document opens in place. */
export function AttachedFile({ task, name }: TaskProps & { name: string }): ReactNode {
  const [reading, setReading] = useState(false);
  const attachment = task.attachments.find((candidate) => candidate.name === name);
  if (!attachment)
    return <p className="text-xs text-faint">{t('{name} is no longer attached.', { name })}</p>;
  const read = (event: MouseEvent): void => {
    event.preventDefault();
    setReading(true);
  };
  return (
    <>
      <a
        href={attachmentUrl(task.id, name)}
        download={name}
        onClick={isDocument(name) ? read : undefined}
        className="flex w-fit items-center gap-1.5 text-xs wrap-anywhere text-link hover:underline"
      >
        <FileText /> {name}
      </a>
      {reading && (
        <DocumentReader task={task} attachment={attachment} onClose={() => setReading(false)} />
      )}
    </>
  );
}

function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ul aria-label={t('Findings')} className="space-y-2">
      {findings.map(({ id, text, severity, log }, index) => (
        <li key={index} className="space-y-1 border-l-2 border-edge pl-2.5 text-xs">
          <p className="flex items-center gap-1.5 empty:hidden">
            {id && <span className="font-mono text-[11px] text-faint">{id}</span>}
            {severity && <SeverityChip severity={severity} />}
          </p>
          {/* A check's finding quotes a shell command, which Markdown would garble. */}
          {log ? <p className="wrap-anywhere">{text}</p> : <Markdown text={text} />}
          {log && <CheckOutput log={log} />}
        </li>
      ))}
    </ul>
  );
}

function HandoffCard({
  task,
  run,
  step,
  number,
}: TaskProps & { run: Run; step: Handoff; number: number }): ReactNode {
  const {
    role,
    summary,
    problem,
    findings,
    document,
    patch,
    agent,
    workarounds = [],
    escalated,
  } = step;
  const spent = [agent, costOf(step.costUsd), tokensOf(step.tokens)].filter(Boolean).join(' · ');
  return (
    <li className="space-y-1.5 rounded-lg border px-3 py-2.5">
      <div className="flex items-center gap-2">
        <span className="text-xs text-faint tabular-nums">{number}</span>
        <h4 className="mr-auto truncate font-medium">{role}</h4>
        <RunStatusChip display={stepStatusDisplay(step, run)} />
      </div>
      {problem && (
        <p className="rounded-md bg-honey/12 px-2 py-1.5 text-xs wrap-anywhere">{problem}</p>
      )}
      {summary && <Markdown text={summary} />}
      {findings && <Findings findings={findings} />}
      {workarounds.length > 0 && <Findings findings={workarounds} />}
      {escalated && (
        <p className="rounded-md bg-honey/12 px-2 py-1.5 text-xs wrap-anywhere">
          {escalated.why} {t('It went to {to}.', { to: destinationName(escalated.to) })}
        </p>
      )}
      {document && <AttachedFile task={task} name={document} />}
      {patch && <AttachedFile task={task} name={patch} />}
      {spent && <p className="text-[11px] wrap-anywhere text-faint">{spent}</p>}
    </li>
  );
}

/** What each finished step handed on, oldest first. */
export function Handoffs({ task, run }: TaskProps & { run: Run }): ReactNode {
  const { steps } = run;
  return (
    <Section title={t('Handoffs')} note={steps.length || undefined}>
      {steps.length === 0 && (
        <p className="rounded-lg border border-dashed px-3 py-2.5 text-xs text-faint">
          {t('No step has finished.')}
        </p>
      )}
      <ol className="space-y-2">
        {steps.map((step, index) => (
          <HandoffCard key={index} task={task} run={run} step={step} number={index + 1} />
        ))}
      </ol>
    </Section>
  );
}
