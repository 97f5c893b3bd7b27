import { locale } from '../language/language.ts';

/** Stands for a figure that nothing measured. */
const UNKNOWN = '–';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function format(value: number | null | undefined, options: Intl.NumberFormatOptions): string {
  return typeof value === 'number' ? value.toLocaleString(locale(), options) : UNKNOWN;
}

/** Formats a count or a mean, with at most one decimal. */
export function formatNumber(value: number | null): string {
  return format(value, { maximumFractionDigits: 1 });
}

/** Formats a fraction from 0 to 1 as a percentage. */
export function formatPercent(share: number | null): string {
  return format(share, { style: 'percent' });
}

/** Formats a cost, given in USD. */
export function formatDollars(usd: number | null): string {
  return format(usd, { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' });
}

/** Formats milliseconds in the largest unit that they fill. */
export function formatDuration(ms: number | null | undefined): string {
  if (typeof ms !== 'number') return UNKNOWN;
  const [unit, size] =
    ms >= DAY
      ? ['day', DAY]
      : ms >= HOUR
        ? ['hour', HOUR]
        : ms >= MINUTE
          ? ['minute', MINUTE]
          : ['second', 1000];
  const value = ms / size;
  return format(value, { style: 'unit', unit, maximumFractionDigits: value < 10 ? 1 : 0 });
}

/** Formats a calendar day such as `2026-12-25`, which is already in the reader's zone. */
export function formatDay(date: string, year?: 'numeric'): string {
  return new Date(date).toLocaleDateString(locale(), {
    year,
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}
