import { refTo, type Draft, type Format } from '../draft.ts';
import { readList } from '../json.ts';
import { importError, isRecord, normalizeWord, RecordReader } from '../record-reader.ts';
import { priorityMeaning, typeMeaning } from '../value-meanings.ts';

/** What `gh issue list` stops at unless it is told otherwise. */
const DEFAULT_LIMIT = 30;

const CODE = /```[^]*?```|`[^`\n]*`/g;
const BLOCKERS =
  /(?<!(?:not|no longer) )\b(?:blocked by|depends on)[:*\s]{1,9}((?:#\d+(?:[\s,&]|and){0,9})+)/gi;
const PARENT = /\b(?:part of|child of|sub-?issue of|parent(?: issue)?)[:*\s]{1,9}#(\d+)/i;
const CHILD = /^[ \t]*[-*] \[[ x]\] #(\d+)/gim;

/** Returns a reader of the one field that stands for an object, such as a user's login. */
const fieldReader =
  (...names: string[]) =>
  (value: unknown): string | undefined =>
    isRecord(value)
      ? (new RecordReader(value).text(...names) ?? '')
      : value === null
        ? ''
        : new RecordReader({ value }).text('value');

const listReader =
  (...names: string[]) =>
  (value: unknown): string[] =>
    [isRecord(value) && 'nodes' in value ? value.nodes : value]
      .flat()
      .flatMap((item) => fieldReader(...names)(item) || []);

/** The first label that is one of our words, perhaps after a prefix such as `type:`. */
function fromLabels(
  labels: string[] | undefined,
  prefix: RegExp,
  read: (written: string) => unknown,
): string | undefined {
  const words = labels?.flatMap((label) => (/^\d+$/.test(label) ? [] : label.replace(prefix, '')));
  return words && (words.find((word) => read(word)) ?? '');
}

function draftOf(issue: RecordReader, where: string): Draft {
  const id =
    issue.text('number') || /\/(\d+)$/.exec(new RecordReader(issue.rest()).text('url') ?? '')?.[1];
  if (!id) throw importError('It has no number.', 'Give gh issue list --json the field number.');
  if (issue.raw('pull_request'))
    throw importError(`#${id} is a pull request.`, 'Only issues are imported.');
  const body = issue.text('body');
  const labels = issue.take(['labels'], listReader('name'));
  const prose = body?.replace(CODE, ' ');
  const assignees = issue.take(['assignees'], listReader('login'));
  const closed = issue.flag('closed');
  const stateReason = issue.text('stateReason') ?? '';
  const state =
    issue.text('state') ?? (closed === undefined ? undefined : closed ? 'closed' : 'open');
  const dropped =
    normalizeWord(state ?? '') === 'closed' &&
    ['notplanned', 'duplicate'].includes(normalizeWord(stateReason));
  const parent =
    issue.take(['parent'], fieldReader('number')) || (prose && PARENT.exec(prose)?.[1]);
  const blockers = [
    ...(issue.take(['blockedBy'], listReader('number')) ?? []),
    ...[...(prose?.matchAll(BLOCKERS) ?? [])].flatMap(([, list = '']) => list.match(/\d+/g) ?? []),
  ];
  issue.raw('id');
  return {
    where,
    id,
    title: issue.text('title'),
    description: body,
    status: dropped ? stateReason : state,
    reason: dropped ? `Closed as ${stateReason.toLowerCase().replace('_', ' ')}` : undefined,
    type:
      issue.take(['issueType'], fieldReader('name')) ||
      fromLabels(labels, /^(type|kind)\W+/i, typeMeaning),
    priority: fromLabels(labels, /^prio(rity)?\W+|(?<!\W)\W+priority$/i, priorityMeaning),
    author: issue.take(['author', 'user'], fieldReader('login')),
    assignee: assignees && (assignees[0] ?? ''),
    tags: labels,
    created: issue.text('createdAt'),
    updated: issue.text('updatedAt'),
    closed: issue.text('closedAt'),
    parent: parent ? refTo(parent) : body === undefined ? undefined : null,
    blockedBy:
      body === undefined && blockers.length === 0
        ? undefined
        : blockers.map((entry) => refTo(entry)),
    notes: issue.take(['comments'], (list) =>
      Array.isArray(list)
        ? list
            .map((item) => new RecordReader(item))
            .map((entry) => ({
              text: entry.text('body') ?? '',
              by: entry.take(['author'], fieldReader('login')),
              at: entry.text('createdAt'),
            }))
        : undefined,
    ),
    extra: { ...issue.rest(), assignees: assignees?.[1] && assignees },
  };
}

/** The JSON of `gh issue list`. It has only the fields that were asked for. */
export const github: Format = {
  partial: true,
  read(file, session) {
    const count = readList(file, session, draftOf);
    if (count === DEFAULT_LIMIT)
      session.warn(
        file.displayPath,
        `It has ${DEFAULT_LIMIT} issues, where gh stops by default. For all, add --state all --limit 100000.`,
      );

    const drafts = session.drafts.sort((a, b) => Number(a.id) - Number(b.id));
    const parents = new Map(
      drafts.flatMap(({ id, description = '' }) =>
        [...description.replace(CODE, ' ').matchAll(CHILD)].map(
          ([, child]) => [child, id] as const,
        ),
      ),
    );
    for (const draft of drafts) {
      const parent = parents.get(draft.id);
      if (parent && !draft.parent) draft.parent = refTo(parent);
    }
  },
};
