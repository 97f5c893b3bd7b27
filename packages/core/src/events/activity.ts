import { describeVerification } from '../page/compare.ts';
import { quote } from '../refusal.ts';
import { shortId } from '../task/id.ts';
import { LOG_KINDS } from '../task/vocabulary.ts';
import {
  FIELD_NAMES,
  hasParts,
  MEMBER_NAMES,
  type Fields,
  type LineComment,
  type Members,
  type Move,
  type TaskEvent,
} from './event.ts';
import { ClaimTracker } from './fold.ts';
import { orderEvents } from './lines.ts';

/** One thing that happened to a task. */
export interface Activity {
  id: string;
  at: string;
  by: string;
  /**
   * `comment`; `decision`, `change` or `leftover` (the timeline); `status`, `question`, `answer`,
   * `created`, `edit`, `verdict`, `attachment`, `checks`, `verification`, `run` or `merge`.
   */
  kind: string;
  text: string;
  agent?: boolean;
  /** On a team's board, who pushed it, if it was written elsewhere. `by` is then their word. */
  pushedBy?: string;
  /** The comment that this one answers. */
  replyTo?: string;
  /** The line that a reviewer's comment is about. */
  place?: Omit<LineComment, 'text'>;
  /** Where a timeline entry came from. */
  source?: string;
  /** The values that were written, including those that a later write replaced. */
  set?: Fields;
}

type Entry = Omit<Activity, 'id' | 'at' | 'by'>;

const UNTOLD: ReadonlySet<string> = new Set([
  'sortKey',
  'verdict',
  'verdictReason',
  'source',
  'commits',
  'extra',
  'base',
  'pullRequest',
]);
const LONG: ReadonlySet<string> = new Set(['description', 'summary', 'annotation']);

function describeField(name: keyof Fields, value: Fields[keyof Fields]): string {
  if (value === null || value === '') return `cleared the ${name}`;
  if (typeof value === 'boolean') return `turned ${name} ${value ? 'on' : 'off'}`;
  if (LONG.has(name) || typeof value !== 'string') return `changed the ${name}`;
  return `set the ${name} to ${name === 'parent' ? shortId(value) : quote(value)}`;
}

const MEMBER_WORDS = { tags: 'tag', blockedBy: 'blocker', related: 'related task', files: 'file' };

function describeMembers(verb: string, members: Members = {}): string[] {
  return MEMBER_NAMES.flatMap((name) => {
    const linked = name === 'blockedBy' || name === 'related';
    const items = (members[name] ?? []).map((item) => (linked ? shortId(item) : quote(item)));
    const noun = `${MEMBER_WORDS[name]}${items.length > 1 ? 's' : ''}`;
    return items.length > 0 ? [`${verb} ${noun} ${items.join(', ')}`] : [];
  });
}

function describeEdit({ type, set = {}, add, remove }: TaskEvent): Entry | undefined {
  if (type === 'created') return { kind: 'created', text: 'created the task', set };
  const told = [
    ...FIELD_NAMES.filter((name) => set[name] !== undefined && !UNTOLD.has(name)).map((name) =>
      describeField(name, set[name]),
    ),
    ...describeMembers('added', add),
    ...describeMembers('removed', remove),
  ];
  return told.length > 0 ? { kind: 'edit', text: told.join('; '), set } : undefined;
}

function describeVerdict({ verdict, verdictReason }: Fields = {}): Entry | undefined {
  if (verdict === undefined) return undefined;
  const text = verdict === null ? 'cleared the verdict' : `gave the verdict ${verdict}`;
  return { kind: 'verdict', text: verdictReason ? `${text}: ${verdictReason}` : text };
}

function describeFiles({ attach = [], detach = [] }: TaskEvent): Entry | undefined {
  const told = [
    ...attach.map(({ name }) => `attached ${name}`),
    ...detach.map((name) => `removed ${name}`),
  ];
  return told.length > 0 ? { kind: 'attachment', text: told.join('; ') } : undefined;
}

function describeChecks({ checks }: TaskEvent): Entry | undefined {
  const told = checks?.map(
    ({ name, exitCode }) => `${name} is ${exitCode === 0 ? 'green' : 'red'}`,
  );
  return told && { kind: 'checks', text: `ran the checks: ${told.join(', ')}` };
}

function describeRun({ run }: TaskEvent): Entry | undefined {
  const { plan, handoff, progress } = run ?? {};
  const told = [
    plan && `began a ${plan.definition.name} run`,
    handoff &&
      `${handoff.role}: ${handoff.problem ? 'the answer did not count' : handoff.decision}`,
    progress?.outcome === 'running' && 'resumed the run',
    progress?.outcome === 'interrupted' && `the run was interrupted. ${progress.reason}`,
  ].filter(Boolean);
  return told.length > 0 ? { kind: 'run', text: told.join('; ') } : undefined;
}

function describeMerge({ merge, set }: TaskEvent): Entry | undefined {
  if (!merge) return undefined;
  const { how, base, commit } = merge;
  const text =
    how === 'pr'
      ? `accepted it, and opened a pull request into ${base}: ${set?.pullRequest}`
      : `${how === 'squash' ? 'squashed' : 'merged'} it into ${base} as ${commit.slice(0, 12)}`;
  return { kind: 'merge', text };
}

function describeMove(move: Move, relayed: boolean, rivals: string[]): Entry {
  const { from, to, takenFrom, reason } = move;
  const took = takenFrom && takenFrom !== move.claim?.by ? `, taken over from ${takenFrom}` : '';
  const text = [
    from && from !== to ? `moved it from ${from} to ${to}` : `put it in ${to}`,
    took,
    rivals.length > 0 ? `, though ${rivals.join(' and ')} had claimed it in another clone` : '',
    move.answer !== undefined && relayed ? ", relaying a person's answer" : '',
    reason ? `: ${reason}` : '',
    move.waiver ? `, waiving the checks: ${move.waiver}` : '',
  ].join('');
  return { kind: 'status', text };
}

/** The file and line of a comment, as people and agents are told them. */
export function describePlace({ file, line, side }: NonNullable<Activity['place']>): string {
  return `${file}:${line}${side === 'old' ? ' (before the change)' : ''}`;
}

/** What happened to a task, oldest first. A comment has its event's id, which `replyTo` names. */
export function activityOf(
  events: readonly TaskEvent[],
  pushers?: ReadonlyMap<string, string>,
): Activity[] {
  const claims = new ClaimTracker();
  return orderEvents(events)
    .filter(hasParts)
    .flatMap((event) => {
      const { id, at, by, agent, move, comment, log } = event;
      const entries: Record<string, Entry | undefined> = {
        '.edit': describeEdit(event),
        '.verdict': describeVerdict(event.set),
        '.files': describeFiles(event),
        '.checks': describeChecks(event),
        '.look': event.verification && {
          kind: 'verification',
          text: `looked at the page. ${describeVerification(event.verification)}`,
        },
        '.run': describeRun(event),
        '.merge': describeMerge(event),
        '.answer': move?.answer === undefined ? undefined : { kind: 'answer', text: move.answer },
        '.move': move && describeMove(move, agent ?? false, claims.rivalsOf(move)),
        '.question': move?.question && { kind: 'question', text: move.question.text },
        '.log': log,
        '': comment && { ...comment, kind: 'comment' },
      };
      for (const [index, { text, ...place }] of (event.lineComments ?? []).entries()) {
        entries[`.line${index + 1}`] = { kind: 'comment', text, place };
      }
      const pushedBy = pushers?.get(id);
      const origin = { ...(agent && { agent }), ...(pushedBy && { pushedBy }) };
      return Object.entries(entries).flatMap(([suffix, entry]) =>
        entry ? [{ id: id + suffix, at, by, ...entry, ...origin }] : [],
      );
    });
}

const SPOKEN = new Set(['comment', ...LOG_KINDS, 'question', 'answer']);

/** Whether the text of this kind of entry is its author's own words, and not Vibe's account of a change. */
export function isSpoken(kind: string): boolean {
  return SPOKEN.has(kind);
}
