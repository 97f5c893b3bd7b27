import { picturesOf } from '@vibe/core/internal';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section, type TaskProps } from '../task-panel/section.tsx';
import { isWebUrl } from '../task/web-link.tsx';
import { Ago } from '../view/time.tsx';
import { ElementEvidence, VerifyButton } from './element-evidence.tsx';
import { t } from './messages.ts';
import { SourceLine } from './source-line.tsx';

/** The element that a task is about: how it was, how it is, and where it is written. */
export function ElementSection({ task }: TaskProps): ReactNode {
  const { annotation, verification } = task;
  if (!annotation) return null;
  const { url, selector, source, component } = annotation;
  if (!(selector ?? source ?? component ?? verification ?? picturesOf(task).before)) return null;
  const actions = (
    <span className="flex">
      {url && isWebUrl(url) && (
        <a
          href={url}
          target="_blank"
          rel="noreferrer"
          className="flex h-7 items-center gap-1.5 rounded-md px-2.5 font-medium whitespace-nowrap text-soft hover:bg-hover hover:text-ink"
        >
          <ExternalLink /> {t('Open page')}
        </a>
      )}
      <VerifyButton task={task} />
    </span>
  );
  return (
    <Section
      title={t('Element')}
      note={verification && <Ago at={verification.at} />}
      action={actions}
    >
      <ElementEvidence task={task} />
      <div className="mt-1 flex min-h-7 flex-wrap items-center gap-x-2 text-xs">
        {component && (
          <span className="chip" title={t('Component')}>
            <span className="truncate">{component}</span>
          </span>
        )}
        <SourceLine source={source} />
      </div>
    </Section>
  );
}
