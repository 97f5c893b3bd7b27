import type { Priority, TaskType, Verdict } from '@vibe/core/internal';
import {
  Bug,
  CircleArrowUp,
  FlaskConical,
  OctagonAlert,
  ShieldAlert,
  ShieldCheck,
  Sparkles,
  SquareCheck,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from './messages.ts';

const TYPE_ICONS: Record<TaskType, LucideIcon> = {
  Task: SquareCheck,
  Bug,
  Feature: Sparkles,
  Enhancement: CircleArrowUp,
  Research: FlaskConical,
};

const BARS: Record<Exclude<Priority, 'Critical'>, number> = { Low: 1, Medium: 2, High: 3 };

/** A task's type as an icon. */
export function TypeIcon({ type }: { type: TaskType }): ReactNode {
  const Icon = TYPE_ICONS[type];
  return <Icon className="text-faint" />;
}

/** A priority as an icon: up to three bars, or an alert. */
export function PriorityIcon({ priority }: { priority: Priority }): ReactNode {
  if (priority === 'Critical') return <OctagonAlert className="text-red" strokeWidth={2.5} />;
  const colour = priority === 'High' ? 'fill-amber' : 'fill-faint';
  return (
    <svg aria-hidden viewBox="0 0 14 14" className="size-3.5 shrink-0">
      {[5, 8, 11].map((height, index) => (
        <rect
          key={height}
          x={1 + 4 * index}
          y={12 - height}
          width={3}
          height={height}
          rx={1}
          className={index < BARS[priority] ? colour : 'fill-edge/70'}
        />
      ))}
    </svg>
  );
}

/** A verdict's badge. Work that could not be verified has none. */
export function VerdictBadge({ verdict }: { verdict: Verdict | null }): ReactNode {
  if (verdict === 'pass') {
    return (
      <span className="chip border-green/30 bg-green/10 text-green">
        <ShieldCheck /> {t('Verified')}
      </span>
    );
  }
  return (
    verdict === 'fail' && (
      <span className="chip border-honey/40 bg-honey/12 text-amber">
        <ShieldAlert /> {t('Failed verification')}
      </span>
    )
  );
}
