import { refTo, type Draft, type Format } from '../draft.ts';
import { readList } from '../json.ts';
import { flaw, isRecord, squash, Values } from '../values.ts';
import { priorityMeaning, typeMeaning } from '../value-meanings.ts';

/** What `gh issue list` stops at unless it is told otherwise. */
const DEFAULT_LIMIT = 30;

const CODE = /```[^]*?```|`[^`\n]*`/g;
const BLOCKERS =
  /(?<!(?:not|no longer) )\b(?:blocked by|depends on)[:*\s]{1,9}((?:#\d+(?:[\s,&]|and){0,9})+)/gi;
const PARENT = /\b(?:part of|child of|sub-?issue of|parent(?: issue)?)[:*\s]{1,9}#(\d+)/i;
const CHILD = /^[ \t]*[-*] \[[ x]\] #(\d+)/gim;

/** A reader of the one value that stands for an object, such as a user's login. */
const inner =
  (...names: string[]) =>
  (value: unknown): string | undefined =>
    isRecord(value)
      ? (new Values(value).text(...names) ?? '')
      : value === null
        ? ''
        : new Values({ value }).text('value');

const each =
  (...names: string[]) =>
  (value: unknown): string[] =>
    [isRecord(value) && 'nodes' in value ? value.nodes : value]
      .flat()
      .flatMap((item) => inner(...names)(item) || []);

/** The first label that is one of our words, perhaps after a prefix such as `type:`. */
function fromLabels(
  labels: string[] | undefined,
  prefix: RegExp,
  read: (written: string) => unknown,
): string | undefined {
  const words = labels?.flatMap((label) => (/^\d+$/.test(label) ? [] : label.replace(prefix, '')));
  return words && (words.find((word) => read(word)) ?? '');
}

function draftOf(issue: Values, where: string): Draft {
  const id =
    issue.text('number') || /\/(\d+)$/.exec(new Values(issue.rest()).text('url') ?? '')?.[1];
  if (!id) throw flaw('It has no number.', 'Give gh issue list --json the field number.');
  if (issue.raw('pull_request'))
    throw flaw(`#${id} is a pull request.`, 'Only issues are imported.');
  const [body, labels] = [issue.text('body'), issue.take(['labels'], each('name'))];
  const [prose, assignees] = [body?.replace(CODE, ' '), issue.take(['assignees'], each('login'))];
  const [closed, why] = [issue.flag('closed'), issue.text('stateReason') ?? ''];
  const state =
    issue.text('state') ?? (closed === undefined ? undefined : closed ? 'closed' : 'open');
  const dropped =
    squash(state ?? '') === 'closed' && ['notplanned', 'duplicate'].includes(squash(why));
  const parent = issue.take(['parent'], inner('number')) || (prose && PARENT.exec(prose)?.[1]);
  const blockers = [
    ...(issue.take(['blockedBy'], each('number')) ?? []),
    ...[...(prose?.matchAll(BLOCKERS) ?? [])].flatMap(([, list = '']) => list.match(/\d+/g) ?? []),
  ];
  issue.raw('id');
  return {
    where,
    id,
    title: issue.text('title'),
    description: body,
    status: dropped ? why : state,
    reason: dropped ? `Closed as ${why.toLowerCase().replace('_', ' ')}` : undefined,
    type:
      issue.take(['issueType'], inner('name')) ||
      fromLabels(labels, /^(type|kind)\W+/i, typeMeaning),
    priority: fromLabels(labels, /^prio(rity)?\W+|(?<!\W)\W+priority$/i, priorityMeaning),
    author: issue.take(['author', 'user'], inner('login')),
    assignee: assignees && (assignees[0] ?? ''),
    tags: labels,
    created: issue.text('createdAt'),
    updated: issue.text('updatedAt'),
    closed: issue.text('closedAt'),
    parent: parent ? refTo(parent) : body === undefined ? undefined : null,
    blockedBy:
      body === undefined && blockers.length === 0 ? undefined : blockers.map((one) => refTo(one)),
    notes: issue.take(['comments'], (list) =>
      Array.isArray(list)
        ? list
            .map((item) => new Values(item))
            .map((one) => ({
              text: one.text('body') ?? '',
              by: one.take(['author'], inner('login')),
              at: one.text('createdAt'),
            }))
        : undefined,
    ),
    extra: { ...issue.rest(), assignees: assignees?.[1] && assignees },
  };
}

/** The JSON of `gh issue list`. It has only the fields that were asked for. */
export const github: Format = {
  partial: true,
  read(file, reading) {
    const count = readList(file, reading, draftOf);
    if (count === DEFAULT_LIMIT)
      reading.warn(
        file.shown,
        `It has ${DEFAULT_LIMIT} issues, where gh stops by default. For all, add --state all --limit 100000.`,
      );

    const drafts = reading.drafts.sort((a, b) => Number(a.id) - Number(b.id));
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
