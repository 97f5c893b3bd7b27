import type { TaskDetail } from '@vibe/api';
import type { ReactNode } from 'react';
import { useProject } from '../api/project.ts';
import { ElementEvidence, VerifyButton } from '../element/element-evidence.tsx';
import { WebLink } from '../task/web-link.tsx';
import { Ago } from '../view/time.tsx';
import { takesVerdict, type Answers } from './hand-in.ts';
import { t } from './messages.ts';

type Option = [verdict: Answers['verdict'], label: string];

const verdictOptions = (): Option[] => [
  ['pass', t('I looked, and it works')],
  ['cannot', t('It can’t be verified')],
];
const clearVerdictOptions = (): Option[] => [[null, t('Take the old verdict off')]];

interface VerdictQuestionProps {
  task: TaskDetail;
  value: Answers['verdict'];
  onChange: (verdict: Answers['verdict']) => void;
}

/** Asks for one of the verdicts with which the task can enter review. */
export function VerdictQuestion({ task, value, onChange }: VerdictQuestionProps): ReactNode {
  const options = takesVerdict(task, useProject().settings)
    ? verdictOptions()
    : clearVerdictOptions();
  const { selector, url } = task.annotation ?? {};
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="text-xs font-medium">{t('Verdict')}</legend>
      <div className="flex items-center justify-between gap-2">
        <p className="text-xs wrap-anywhere text-soft">
          {task.verdict === 'fail' && `${t('The last verdict was fail.')} `}
          {selector &&
            url &&
            t.rich('Look at {selector} on {page}', {
              selector: <code>{selector}</code>,
              page: <WebLink href={url}>{url}</WebLink>,
            })}
          {task.verification && (
            <> · {t.rich('checked {ago}', { ago: <Ago at={task.verification.at} /> })}</>
          )}
        </p>
        <VerifyButton task={task} />
      </div>
      <ElementEvidence task={task} />
      <div className="flex gap-2 max-sm:flex-col">
        {options.map(([verdict, label]) => (
          <label
            key={label}
            className="flex flex-1 items-center gap-2 rounded-md border px-2.5 py-2 has-checked:border-accent has-checked:bg-accent/10"
          >
            <input
              type="radio"
              name="verdict"
              className="accent-accent"
              checked={value === verdict}
              onChange={() => onChange(verdict)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
