import { styleText } from 'node:util';
import { isTerminal, type StreamName } from './streams.ts';

const STYLES = ['bold', 'dim', 'blue', 'cyan', 'green', 'magenta', 'red', 'yellow'] as const;

type Colours = Record<(typeof STYLES)[number], (text: string) => string>;

/** A stream's colours: none unless it is a terminal, and never with `NO_COLOR`. */
export function coloursOf(name: StreamName): Colours {
  const { NO_COLOR, TERM } = process.env;
  let enabled: boolean | undefined;
  const painters = STYLES.map((style) => [
    style,
    (text: string): string => {
      enabled ??= !NO_COLOR && TERM !== 'dumb' && isTerminal(name);
      return enabled ? styleText(style, text, { validateStream: false }) : text;
    },
  ]);
  return Object.fromEntries(painters) as Colours;
}

/** The colours of stdout. */
export const colours = coloursOf('stdout');

const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Replaces the control and bidirectional characters that could manipulate a terminal. Keeps line
 * breaks and tabs.
 */
export function sanitize(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(CONTROL_CHARACTERS, '\ufffd');
}

/** Sanitizes a text for the terminal, and joins its lines into one. */
export function oneLine(text: string): string {
  return sanitize(text).replace(/\s*[\n\t]\s*/g, ' ');
}

/** Sanitizes a text for the terminal, and indents each line. */
export function indentBlock(text: string, indent = '  '): string {
  return sanitize(text)
    .trimEnd()
    .replace(/^(?=.)/gm, indent);
}

const AGES: [unit: string, ms: number][] = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
];

/** How long ago a time was, such as `3h ago`. */
export function ago(at: string): string {
  const age = Date.now() - Date.parse(at);
  const [unit, size] = AGES.find(([, ms]) => age >= ms) ?? [];
  return size ? `${Math.floor(age / size)}${unit} ago` : 'just now';
}

/** A count with its noun, such as `2 tasks`. */
export function pluralize(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
