import { hasParts, type Fields, type TaskEvent } from '../events/event.ts';
import { orderEvents } from '../events/lines.ts';

/** The fields whose values a person agrees to when they let a task run unattended. */
const CONSENT_FIELDS = ['unattended', 'title', 'description', 'workspace'] as const;

/** Whether a write changes what consent was given to. */
export function changesTerms(set: Fields = {}): boolean {
  return CONSENT_FIELDS.some((name) => set[name] !== undefined);
}

/**
 * The terms on which a task would run unattended, or null if it is not flagged. They name the write
 * behind each value, so one that arrives from elsewhere changes them, whatever its clock or its text.
 */
export function termsOf(id: string, events: readonly TaskEvent[]): string | null {
  const ordered = orderEvents(events).filter(hasParts);
  const terms = CONSENT_FIELDS.map((name) => {
    const last = ordered.findLast(({ set }) => set?.[name] !== undefined);
    return { write: last?.id, value: last?.set?.[name] };
  });
  return terms[0]?.value === true ? JSON.stringify([id, terms]) : null;
}
