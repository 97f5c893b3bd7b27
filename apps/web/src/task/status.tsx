import type { Status } from '@vibe/core/internal';
import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleX,
  Contrast,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { statusName } from './names.ts';

const STATUS_ICONS: Record<Status, [LucideIcon, string]> = {
  backlog: [CircleDashed, 'text-faint'],
  todo: [Circle, 'text-soft'],
  'in-progress': [Contrast, 'text-blue [&_path]:fill-current'],
  waiting: [CirclePause, 'text-amber'],
  review: [CircleDot, 'text-link'],
  done: [CircleCheck, 'text-green'],
  discarded: [CircleX, 'text-faint'],
};

/** A status as an icon. `named` is for where no text beside it says the same. */
export function StatusIcon({ status, named }: { status: Status; named?: boolean }): ReactNode {
  const [Icon, colour] = STATUS_ICONS[status];
  const name = named ? { role: 'img', 'aria-label': statusName(status) } : {};
  return <Icon className={colour} {...name} />;
}
