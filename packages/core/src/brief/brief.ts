import { CUT_SHORT, nameOf, wallTime } from '../chat/messages.ts';
import type { Named, ScheduleStatus } from '../schedule/schedule.ts';
import { shortId } from '../task/id.ts';

/** The first few of some tasks. */
export interface Some {
  total: number;
  tasks: (Named & { aside?: string })[];
}

/** What the start of a conversation should know. */
export interface Brief {
  waiting: Some;
  review: Some;
  inProgress: Some;
  todo: Some;
  /** Null while the schedule is off. */
  schedule: ScheduleStatus | null;
  /** How many questions have not reached a channel. */
  undelivered: number;
  /** The changed files that no task names, each with its likeliest task. */
  unnamed: { file: string; task: Named | null }[];
  /** Whether those have now been recorded on their tasks. */
  applied: boolean;
}

const MOST_FILES = 8;

const cut = (text: string, most: number): string => {
  const characters = Array.from(text.replace(/\s+/g, ' '));
  return characters.length > most
    ? `${characters.slice(0, most - 1).join('')}…`
    : characters.join('');
};

function someText(label: string, { total, tasks }: Some): string[] {
  const named = tasks.map(
    (task) => cut(nameOf(task), 70) + (task.aside ? ` (${cut(task.aside, 80)})` : ''),
  );
  return total > 0
    ? [`${label} (${total}): ${[...named, ...(total > tasks.length ? ['…'] : [])].join('; ')}`]
    : [];
}

/** Whether a schedule is alive, in a line. */
export function scheduleLine(
  { schedule, next, overdue, running, kept, team }: ScheduleStatus,
  flag = '',
): string {
  if (next === null) return 'The schedule is off.';
  const [at, start] = [
    wallTime(next, schedule),
    team
      ? 'Start vibe worker in a clone.'
      : `Run vibe kanban${flag}, or vibe schedule install${flag}.`,
  ];
  if (overdue) {
    const remedy = running ? 'The round before it is still going.' : start;
    return `The schedule is late: the round of ${at} has not started. ${remedy}`;
  }
  if (running) return `A round is going now. The next is at ${at}.`;
  return kept
    ? `The next round is at ${at}.`
    : `A round is due at ${at}, but nothing is running to start it. ${start}`;
}

/** A brief in a few lines, and none if there is nothing to say. */
export function briefText(brief: Brief, boardFlag?: string): string {
  const { schedule, undelivered, unnamed, applied } = brief;
  const flag = boardFlag ? ` ${boardFlag}` : '';
  const files = unnamed
    .slice(0, MOST_FILES)
    .map(
      ({ file, task }) =>
        `  ${cut(file, 120)}${task ? ` → ${shortId(task.id)} ${cut(task.title, 50)}` : ': no likely task'}`,
    );
  const records = unnamed.some(({ task }) => task);
  const heading = applied
    ? 'Changed files that no task named, now recorded where a task is given:'
    : `Changed files that no task names${records ? ` (vibe brief --apply${flag} records them)` : ''}:`;
  return [
    ...someText('Waiting for an answer', brief.waiting),
    ...someText('In review', brief.review),
    ...someText('In progress', brief.inProgress),
    ...someText('To do', brief.todo),
    ...(schedule?.lastRound?.cutShort ? [CUT_SHORT] : []),
    ...(schedule ? [scheduleLine(schedule, flag)] : []),
    ...(undelivered > 0
      ? [`Questions that have not reached chat: ${undelivered}. See vibe notify${flag}.`]
      : []),
    ...(files[0] ? [heading, ...files] : []),
    ...(unnamed.length > MOST_FILES ? [`  and ${unnamed.length - MOST_FILES} more`] : []),
  ].join('\n');
}
