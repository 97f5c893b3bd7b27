import { locale } from '../language/language.ts';

/** Stands for a figure that nothing measured. */
const UNKNOWN = '–';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function format(value: number | null | undefined, options: Intl.NumberFormatOptions): string {
  return typeof value === 'number' ? value.toLocaleString(locale(), options) : UNKNOWN;
}

/** A count or a mean. */
export function amount(value: number | null): string {
  return format(value, { maximumFractionDigits: 1 });
}

/** A share of one, as a percentage. */
export function percent(share: number | null): string {
  return format(share, { style: 'percent' });
}

/** A cost in US dollars. */
export function dollars(usd: number | null): string {
  return format(usd, { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' });
}

/** A length of time, in the largest unit that it fills. */
export function duration(ms: number | null | undefined): string {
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

/** A calendar day such as `2026-12-25`, which is already in the reader's zone. */
export function dayName(date: string, year?: 'numeric'): string {
  return new Date(date).toLocaleDateString(locale(), {
    year,
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}
