import { quote, Refusal } from '../refusal.ts';
import { inputTerm, remedyOf, type Term } from '../remedy.ts';

/** Every status, in the order of a task's life. */
export const STATUSES = [
  'backlog',
  'todo',
  'in-progress',
  'waiting',
  'review',
  'done',
  'discarded',
] as const;
export type Status = (typeof STATUSES)[number];

/** The statuses that a task can be moved to directly. */
export const COLUMNS = ['backlog', 'todo', 'in-progress', 'review', 'done'] as const;

/** Every priority, highest first. */
export const PRIORITIES = ['Critical', 'High', 'Medium', 'Low'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** Every type of task. */
export const TASK_TYPES = ['Task', 'Bug', 'Feature', 'Enhancement', 'Research'] as const;
export type TaskType = (typeof TASK_TYPES)[number];

/** Every verdict that verifying a task's result can have. */
export const VERDICTS = ['pass', 'fail', 'cannot'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The kinds of timeline entry. */
export const LOG_KINDS = ['decision', 'change', 'leftover'] as const;
export type LogKind = (typeof LOG_KINDS)[number];

const normalizeWord = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

/** The word that `text` spells, whatever its letter case, spaces, hyphens and underscores. */
export function findWord<Word extends string>(
  words: readonly Word[],
  text: string,
): Word | undefined {
  const wanted = normalizeWord(text);
  return words.find((word) => normalizeWord(word) === wanted);
}

/** Makes a {@link findWord} for words that are searched many times. */
export function wordFinder(words: readonly string[]): (text: string) => string | undefined {
  const byNormalized = new Map(words.toReversed().map((word) => [normalizeWord(word), word]));
  return (text) => byNormalized.get(normalizeWord(text));
}

/** Makes a function that reads one of `words` as people type it, or refuses with `E_USAGE`. */
export function wordParser<Word extends string>(
  what: string,
  where: string | Term,
  words: readonly Word[],
  synonyms: Record<string, NoInfer<Word>> = {},
): (text: string) => Word {
  return (text) => {
    const word = findWord(words, text) ?? synonyms[findWord(Object.keys(synonyms), text) ?? ''];
    if (word) return word;
    const remedy = remedyOf`Give ${where} one of: ${words.join(', ')}.`;
    throw new Refusal('E_USAGE', `${quote(text)} is not a ${what}.`, remedy);
  };
}

/** Reads a status. */
export const parseStatus = wordParser(
  'status',
  inputTerm('--status or --set-status', 'status'),
  STATUSES,
  {
    doing: 'in-progress',
    waiting_decision: 'waiting',
  },
);

/** Reads a priority. */
export const parsePriority = wordParser(
  'priority',
  inputTerm('--priority', 'priority'),
  PRIORITIES,
  {
    normal: 'Medium',
  },
);

/** Reads a task's type. */
export const parseTaskType = wordParser('task type', inputTerm('--type', 'type'), TASK_TYPES);

/** Reads a verdict. */
export const parseVerdict = wordParser('verdict', inputTerm('--set-verify', 'setVerify'), VERDICTS);

/** Reads the kind of a timeline entry. */
export const parseLogKind = wordParser(
  'kind of timeline entry',
  inputTerm('--kind', 'kind'),
  LOG_KINDS,
);

/** Whether a task in this status needs no more work. */
export function isClosed(status: Status): boolean {
  return status === 'done' || status === 'discarded';
}

/** Whether a task of this type is expected to change code. A Research task ends in a report instead. */
export const expectsCode = (type: TaskType): boolean => type !== 'Research';
