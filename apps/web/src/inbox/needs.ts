import type { InboxItem } from '@vibe/api';
import type { Need } from '@vibe/core/internal';
import {
  CircleDot,
  CircleX,
  MessageCircleQuestion,
  Moon,
  Stamp,
  type LucideIcon,
} from 'lucide-react';
import { openIteration } from '../iteration/open-iteration.ts';
import { openReview } from '../review/queue.ts';
import { navigate } from '../view/address.ts';
import { t } from './messages.ts';

/** How one kind of need is shown. */
export interface NeedAppearance {
  /** The heading over the inbox items of this kind. */
  heading: string;
  /** The title of a desktop notification for one item. */
  alert: string;
  icon: LucideIcon;
  colour: string;
}

/** The labels, icon and colour of a kind of inbox item. */
export function appearanceOf(need: Need): NeedAppearance {
  return {
    question: {
      heading: t('Questions'),
      alert: t('A question for you'),
      icon: MessageCircleQuestion,
      colour: 'text-amber',
    },
    approval: {
      heading: t('Approvals'),
      alert: t('An approval is needed'),
      icon: Stamp,
      colour: 'text-amber',
    },
    review: {
      heading: t('In review'),
      alert: t('Ready for review'),
      icon: CircleDot,
      colour: 'text-link',
    },
    failed: {
      heading: t('Failed runs'),
      alert: t('A run failed'),
      icon: CircleX,
      colour: 'text-red',
    },
    quiet: {
      heading: t('Gone quiet'),
      alert: t('A claim has gone quiet'),
      icon: Moon,
      colour: 'text-faint',
    },
  }[need];
}

/** Opens the place where an item is dealt with. */
export function openItem({ kind, card: { id, run, question } }: InboxItem): void {
  if (kind === 'review') openReview(id);
  else if (question?.documents) openIteration(id);
  else navigate({ task: id, run: kind === 'failed' || kind === 'approval' ? run?.id : undefined });
}
