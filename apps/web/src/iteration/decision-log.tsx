import type { LoggedDecision } from '@vibe/core/internal';
import {
  Check,
  ChevronsUp,
  DraftingCompass,
  MessageSquare,
  Pencil,
  ScrollText,
  Stamp,
  Undo2,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Message } from '../controls/message.tsx';
import { Markdown } from '../task/markdown.tsx';
import { Author } from '../task/people.tsx';
import { TONE_CHIP_CLASSES, type Tone } from '../task/tones.ts';
import { Ago } from '../view/time.tsx';
import { t } from './messages.ts';

const appearanceByKind = (): Record<LoggedDecision['kind'], [verb: string, LucideIcon, Tone]> => ({
  approval: [t('approved'), Stamp, 'good'],
  rejection: [t('rejected'), X, 'bad'],
  edit: [t('edited a document'), Pencil, 'active'],
  answer: [t('answered'), MessageSquare, 'active'],
  plan: [t('proposed'), DraftingCompass, 'quiet'],
  verdict: [t('passed it'), Check, 'quiet'],
  setback: [t('sent it back'), Undo2, 'bad'],
  escalation: [t('escalated'), ChevronsUp, 'warning'],
});

function Entry({ at, by, person, step, kind, text, document: edited }: LoggedDecision): ReactNode {
  const [verb, Icon, tone] = appearanceByKind()[kind];
  return (
    <li className="group flex gap-3">
      <div className="flex flex-col items-center">
        <span
          className={`grid size-6 place-items-center rounded-full border ${TONE_CHIP_CLASSES[tone]}`}
        >
          <Icon className="size-3!" />
        </span>
        <span className="flex-1 border-l group-last:hidden" />
      </div>
      <div className="min-w-0 flex-1 pt-0.5 pb-4">
        <p className="flex items-baseline gap-3">
          <span className="mr-auto min-w-0 wrap-anywhere text-soft">
            <Author by={by} className="font-medium text-ink" />{' '}
            {edited ? t('edited {name}', { name: edited }) : verb}
            {person && <span className="text-faint"> · {step}</span>}
          </span>{' '}
          <span className="text-xs">
            <Ago at={at} />
          </span>
        </p>
        {/* The button's own word would only repeat the line above. */}
        {text !== 'Approve' && !edited && (
          <div className={person ? 'mt-1 rounded-lg border bg-surface px-3 py-1.5' : 'text-soft'}>
            <Markdown text={text} />
          </div>
        )}
      </div>
    </li>
  );
}

/** What people and roles have decided, oldest first. */
export function DecisionLog({ decisions }: { decisions: LoggedDecision[] }): ReactNode {
  if (decisions.length === 0) {
    return (
      <Message icon={ScrollText} title={t('Nothing has been decided yet')}>
        <p>{t('Plans, verdicts, approvals and rejections are listed here.')}</p>
      </Message>
    );
  }
  return (
    <ol>
      {decisions.map((decision, index) => (
        <Entry key={index} {...decision} />
      ))}
    </ol>
  );
}
