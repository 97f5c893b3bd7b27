// Dates as tools and spreadsheets spell them. The order of day and month is never guessed.
import type { ReadOptions } from '@vibe/board/internal';
import { quote, Refusal } from '@vibe/core/internal';

type Order = NonNullable<ReadOptions['dateOrder']>;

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
function split(written: string): {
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

const isBare = (parts: string[]): boolean =>
  parts.length === 3 && /^\d\d?$/.test(parts[0] ?? '') && parts.every((part) => /^\d+$/.test(part));

/** The one order that fits all of a source's dates such as 01/02/2026. Refuses if two do, or none. */
export function orderOf(dates: Iterable<[where: string, written: string]>): Order {
  const signs: Partial<Record<'dmy' | 'mdy' | 'either', string>> = {};
  for (const [where, written] of dates) {
    const { parts, dotted } = split(written);
    if (!isBare(parts)) continue;
    const [first = 0, second = 0] = parts.map(Number);
    if (first > 31 || second > 31 || (first > 12 && second > 12) || first === second) continue;
    // Nobody puts the month first between dots.
    const sign = second > 12 ? 'mdy' : first > 12 || dotted ? 'dmy' : 'either';
    signs[sign] ??= `${quote(written)} (${where})`;
  }
  const { dmy, mdy, either } = signs;
  if (Boolean(dmy) !== Boolean(mdy) || !(dmy ?? either)) return mdy ? 'mdy' : 'dmy';
  throw new Refusal(
    'E_USAGE',
    dmy
      ? `The dates are ambiguous: ${dmy} has the day first, and ${mdy} the month.`
      : `The date ${either} is ambiguous: its day or its month may come first.`,
    'Say which with --date-order dmy or --date-order mdy.',
    { settledBy: { input: 'dateOrder', values: ['dmy', 'mdy'] } },
  );
}

function dayOf(parts: string[], order: Order): [year: number, month: number, day: number] {
  const named = parts.findIndex((part) => /^[a-z]{3,}$/i.test(part));
  const name = parts[named]?.toLowerCase() ?? '';
  const [a, b, c] = parts.map((part, at) =>
    at === named ? MONTHS.findIndex((month) => month.startsWith(name)) + 1 : Number(part),
  ) as [number, number, number];
  const own =
    parts[0]?.length === 4 && named !== 0 ? 'ymd' : named < 0 ? order : named === 0 ? 'mdy' : 'dmy';
  const [year, month, day] = ({ ymd: [a, b, c], dmy: [c, b, a], mdy: [c, a, b] } as const)[own];
  return [year < 100 ? year + (year < 70 ? 2000 : 1900) : year, month, day];
}

/** A date in milliseconds since 1970, or NaN if it is none. With no zone it is UTC, unless `local`. */
export function parseDate(written: string, order: Order, local = false): number {
  const text = written.trim();
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text))
    return SERIAL_ZERO + Math.round((Number(text.replace(',', '.')) * DAY_MS) / 1000) * 1000;
  if (/^\d{10}(\d{3})?$/.test(text)) return Number(text.padEnd(13, '0'));

  const { parts, time } = split(text);
  const [
    hours = '0',
    minutes = '0',
    seconds = '0',
    fraction = '',
    half,
    utc,
    sign,
    zoneHours,
    zoneMinutes,
  ] = time;
  const [year, month, day] = dayOf(parts, order);
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const exists = new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1 && day <= 31;
  if (parts.length !== 3 || !exists || year > 9999 || hour > 24 || Number(minutes) > 59)
    return Number.NaN;
  const all = [
    year,
    month - 1,
    day,
    hour,
    Number(minutes),
    Number(seconds),
    Number(fraction.padEnd(3, '0').slice(0, 3)),
  ] as const;
  if (local && !utc && !sign) return new Date(...all).getTime();
  const offset = Number(zoneHours ?? 0) * 60 + Number(zoneMinutes ?? 0);
  return Date.UTC(...all) - (sign === '-' ? -offset : offset) * 60_000;
}
