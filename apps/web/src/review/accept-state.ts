import type { Card } from '@vibe/api';
import { Clock, LoaderCircle, TriangleAlert, Unplug, type LucideIcon } from 'lucide-react';
import { useProcessWatch } from '../api/watch-process.ts';
import type { Tone } from '../task/tones.ts';
import { useSignal } from '../view/signal.ts';
import { unansweredAccepts } from './accept.ts';
import { t } from './messages.ts';

/** How far an unfinished accept has come. It is `sent` from the click until the task records it. */
export type AcceptState = 'sent' | 'queued' | 'started' | 'landing' | 'interrupted' | 'refused';

interface AcceptDisplay {
  icon: LucideIcon;
  tone: Tone;
  label: () => string;
}

/** The icon, colour and words for each state that a task records of an accept. */
export const ACCEPT_DISPLAYS: Record<Exclude<AcceptState, 'sent'>, AcceptDisplay> = {
  queued: { icon: Clock, tone: 'warning', label: () => t('Accept queued') },
  started: { icon: LoaderCircle, tone: 'active', label: () => t('Accept under way') },
  landing: { icon: LoaderCircle, tone: 'active', label: () => t('Merging') },
  interrupted: { icon: Unplug, tone: 'warning', label: () => t('Accept interrupted') },
  refused: { icon: TriangleAlert, tone: 'bad', label: () => t('Accept refused') },
};

/** Whether an accept in this state is still going, so that another would add nothing. */
export function isUnderWay(state: AcceptState | undefined): boolean {
  return state === 'sent' || state === 'queued' || state === 'started' || state === 'landing';
}

/** Whether a task can be sent back while its accept is in this state. Doing so cancels the accept. */
export function allowsSendBack(state: AcceptState | undefined): boolean {
  return state !== 'sent' && state !== 'landing';
}

/** The accept state of a task in review. Undefined if it has no accept, or that has succeeded or been cancelled. */
export function useAcceptState(
  task: Pick<Card, 'id' | 'status' | 'acceptance'>,
): AcceptState | undefined {
  const isUnanswered = useSignal(unansweredAccepts).includes(task.id);
  const recorded = task.acceptance?.state;
  const state = recorded === 'accepted' || recorded === 'cancelled' ? undefined : recorded;
  useProcessWatch(state === 'started' || state === 'landing');
  if (task.status !== 'review') return undefined;
  return isUnanswered && !isUnderWay(state) ? 'sent' : state;
}
