import { styleText } from 'node:util';
import { isTerminal, type StreamName } from './streams.ts';

const STYLES = ['bold', 'dim', 'blue', 'cyan', 'green', 'magenta', 'red', 'yellow'] as const;

type Colours = Record<(typeof STYLES)[number], (text: string) => string>;

/** A stream's colours: none unless it is a terminal, and never with `NO_COLOR`. */
export function coloursOf(name: StreamName): Colours {
  const { NO_COLOR, TERM } = process.env;
  let shown: boolean | undefined;
  const painters = STYLES.map((style) => [
    style,
    (text: string): string => {
      shown ??= !NO_COLOR && TERM !== 'dumb' && isTerminal(name);
      return shown ? styleText(style, text, { validateStream: false }) : text;
    },
  ]);
  return Object.fromEntries(painters) as Colours;
}

/** The colours of stdout. */
export const colours = coloursOf('stdout');

const STEERING = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Replaces the characters with which a task's text could steer the terminal. Keeps line breaks. */
export function harmless(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(STEERING, '\ufffd');
}

/** Makes a text harmless, on one line. */
export function oneLine(text: string): string {
  return harmless(text).replace(/\s*[\n\t]\s*/g, ' ');
}

/** Indents a harmless copy of a text. */
export function block(text: string, indent = '  '): string {
  return harmless(text)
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
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
