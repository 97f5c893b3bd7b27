import { hasLapsed, isQuiet, ownerOf, type Claim } from '@vibe/core/internal';
import { clsx } from 'clsx';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Choice } from '../controls/picker.tsx';
import { locale } from '../language/language.ts';
import { ageOf, fullTime, useNow } from '../view/time.tsx';
import { nameOf } from './authors.ts';
import { t } from './messages.ts';

/** A person's initial, or the mark of an agent. */
export function Avatar({ name, agent }: { name: string; agent?: boolean }): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        'grid size-4.5 shrink-0 place-items-center text-[10px] leading-none font-semibold uppercase',
        agent ? 'rounded bg-accent/15 text-link' : 'rounded-full bg-edge/60 text-soft',
      )}
    >
      {agent ? <Bot className="size-3" /> : Array.from(nameOf(name))[0]}
    </span>
  );
}

/** An author by name. Names need not differ, so the address shows on hover. */
export function Author({ by, className }: { by: string; className?: string }): ReactNode {
  const name = nameOf(by);
  return (
    <span title={name === by ? undefined : by} className={className}>
      {name}
    </span>
  );
}

/** How a picker shows a user. */
export function userChoice(user: string): Pick<Choice, 'label' | 'hint' | 'icon'> {
  const label = nameOf(user);
  const isPerson = label !== user && user === ownerOf(user);
  return { label, hint: isPerson ? user : undefined, icon: <Avatar name={user} /> };
}

/** Who holds a task, for how long, and whether they seem to have stopped. */
export function Holder({ claim, children }: { claim: Claim; children?: ReactNode }): ReactNode {
  const now = useNow();
  const silence = hasLapsed(claim, now) ? 'lapsed' : isQuiet(claim, now) ? 'quiet' : null;
  return (
    <span
      className="flex min-w-0 items-center gap-1.5 text-xs"
      title={t(
        claim.agent ? 'Held by the agent {name} since {time}' : 'Held by {name} since {time}',
        { name: claim.by, time: fullTime(claim.at) },
      )}
    >
      <Avatar name={claim.by} agent={claim.agent} />
      <span className="truncate font-medium text-soft">{nameOf(claim.by)}</span>
      {children}
      <span className="whitespace-nowrap text-faint">{ageOf(claim.at, now)}</span>
      {silence && <span className="chip border-honey/40 bg-honey/12 text-amber">{t(silence)}</span>}
    </span>
  );
}

/** The warning that a merge has shown two claims on one task. */
export function ClaimConflict({ names }: { names: string[] | null }): ReactNode {
  return (
    names && (
      <p className="text-xs wrap-anywhere text-red">
        {t('Claimed by {names} in different clones', {
          names: new Intl.ListFormat(locale()).format(names.map(nameOf)),
        })}
      </p>
    )
  );
}
