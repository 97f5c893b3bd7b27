// Dates as tools and spreadsheets spell them. The order of day and month is never guessed.
import type { ReadOptions } from '@vibe/board/internal';
import { inputTerm, quote, Refusal, remedyOf } from '@vibe/core/internal';

type DateOrder = NonNullable<ReadOptions['dateOrder']>;

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const TIME =
  /(?:t|,?\s+(?:at\s+)?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?\s*(z|utc|gmt)?\s*(?:([+-])(\d\d):?(\d\d)?)?\s*(?:\(.*\))?$/i;
const DAY_MS = 86_400_000;

/** A spreadsheet counts days from here. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);

/** A date's three parts, and its time of day. */
function splitDate(written: string): {
  parts: string[];
  time: (string | undefined)[];
  dotted: boolean;
} {
  const text = written.length > 80 ? '' : written.normalize('NFKC').trim().replace(WEEKDAY, '');
  const time = TIME.exec(text);
  const date = text.slice(0, time?.index).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const parts = date
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, '')
    .split(/[\s,./年月日-]+/)
    .filter(Boolean);
  return { parts, time: time?.slice(1) ?? [], dotted: /^\d+\.\s?\d+\.\s?\d+/.test(date) };
}

const isAllNumeric = (parts: string[]): boolean =>
  parts.length === 3 && /^\d\d?$/.test(parts[0] ?? '') && parts.every((part) => /^\d+$/.test(part));

/**
 * The day-month order that fits all of a source's dates such as 01/02/2026. Refuses if both orders
 * fit, or neither.
 */
export function orderOf(dates: Iterable<[where: string, written: string]>): DateOrder {
  const examples: Partial<Record<'dmy' | 'mdy' | 'either', string>> = {};
  for (const [where, written] of dates) {
    const { parts, dotted } = splitDate(written);
    if (!isAllNumeric(parts)) continue;
    const [first = 0, second = 0] = parts.map(Number);
    if (first > 31 || second > 31 || (first > 12 && second > 12) || first === second) continue;
    // Nobody puts the month first between dots.
    const order = second > 12 ? 'mdy' : first > 12 || dotted ? 'dmy' : 'either';
    examples[order] ??= `${quote(written)} (${where})`;
  }
  const { dmy, mdy, either } = examples;
  if (Boolean(dmy) !== Boolean(mdy) || !(dmy ?? either)) return mdy ? 'mdy' : 'dmy';
  throw new Refusal(
    'E_USAGE',
    dmy
      ? `The dates are ambiguous: ${dmy} has the day first, and ${mdy} the month.`
      : `The date ${either} is ambiguous: its day or its month may come first.`,
    remedyOf`Say which with ${inputTerm('--date-order dmy', 'dateOrder', 'dmy')} or ${inputTerm('--date-order mdy', 'dateOrder', 'mdy')}.`,
    { settledBy: { input: 'dateOrder', values: ['dmy', 'mdy'] } },
  );
}

function dayOf(parts: string[], order: DateOrder): [year: number, month: number, day: number] {
  const monthIndex = parts.findIndex((part) => /^[a-z]{3,}$/i.test(part));
  const name = parts[monthIndex]?.toLowerCase() ?? '';
  const [a, b, c] = parts.map((part, index) =>
    index === monthIndex ? MONTHS.findIndex((month) => month.startsWith(name)) + 1 : Number(part),
  ) as [number, number, number];
  const actualOrder =
    parts[0]?.length === 4 && monthIndex !== 0
      ? 'ymd'
      : monthIndex < 0
        ? order
        : monthIndex === 0
          ? 'mdy'
          : 'dmy';
  const [year, month, day] = ({ ymd: [a, b, c], dmy: [c, b, a], mdy: [c, a, b] } as const)[
    actualOrder
  ];
  return [year < 100 ? year + (year < 70 ? 2000 : 1900) : year, month, day];
}

/** A date in milliseconds since 1970, or NaN if it is none. With no zone it is UTC, unless `local`. */
export function parseDate(written: string, order: DateOrder, local = false): number {
  const text = written.trim();
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text))
    return SERIAL_ZERO + Math.round((Number(text.replace(',', '.')) * DAY_MS) / 1000) * 1000;
  if (/^\d{10}(\d{3})?$/.test(text)) return Number(text.padEnd(13, '0'));

  const { parts, time } = splitDate(text);
  const [
    hours = '0',
    minutes = '0',
    seconds = '0',
    fraction = '',
    meridiem,
    utc,
    sign,
    zoneHours,
    zoneMinutes,
  ] = time;
  const [year, month, day] = dayOf(parts, order);
  const hour = meridiem
    ? (Number(hours) % 12) + (meridiem.toLowerCase() === 'p' ? 12 : 0)
    : Number(hours);
  const exists = new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1 && day <= 31;
  if (parts.length !== 3 || !exists || year > 9999 || hour > 24 || Number(minutes) > 59)
    return Number.NaN;
  const components = [
    year,
    month - 1,
    day,
    hour,
    Number(minutes),
    Number(seconds),
    Number(fraction.padEnd(3, '0').slice(0, 3)),
  ] as const;
  if (local && !utc && !sign) return new Date(...components).getTime();
  const offset = Number(zoneHours ?? 0) * 60 + Number(zoneMinutes ?? 0);
  return Date.UTC(...components) - (sign === '-' ? -offset : offset) * 60_000;
}
