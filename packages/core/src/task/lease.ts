import ms from 'ms';
import { quote, Refusal } from '../refusal.ts';
import { inputTerm, remedyOf } from '../remedy.ts';

/** The longest lease: a year. */
export const MAX_LEASE_MS = 366 * 24 * 60 * 60 * 1000;

/** Reads a lease such as `30m` into milliseconds. A bare number is ambiguous, and refused. */
export function parseLease(text: string): number {
  const typed = text.trim();
  const lease = /[a-z]$/i.test(typed) ? Math.round(ms(typed as ms.StringValue)) : Number.NaN;
  if (lease > 0 && lease <= MAX_LEASE_MS) return lease;
  throw new Refusal(
    'E_USAGE',
    `${quote(text)} is not a length of time between 1ms and a year.`,
    remedyOf`Give ${inputTerm('--lease', 'lease')} a number with its unit, such as 90s, 30m, 2h or 1d.`,
  );
}
