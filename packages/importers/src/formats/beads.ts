import { groupBy, Refusal } from '@vibe/core/internal';
import { impliedParent, refTo, withSections, type Draft, type Format } from '../draft.ts';
import { find } from '../item.ts';
import { parseJson, readList } from '../json.ts';
import { flaw, squash, Values } from '../values.ts';

const EXPORTS = ['issues.jsonl', 'beads.jsonl'];
const BLOCKING = new Set(['blocks', 'conditionalblocks', 'waitsfor']);
const PLAIN_LINKS = new Set(['blocks', 'related', 'relatesto']);

/** Rows that agents keep for themselves. They may block work, and are none. */
const BOOKKEEPING = new Set([
  'event',
  'message',
  'agent',
  'role',
  'rig',
  'convoy',
  'gate',
  'molecule',
  'mergerequest',
]);

function linksOf(
  id: string,
  row: Values,
): Pick<Draft, 'parent' | 'blockedBy' | 'related'> & { kinds: object } {
  const links = (row.records('dependencies', 'depends_on_id') ?? []).flatMap((link) => {
    const [to, type] = [
      link.text('depends_on_id', 'id'),
      link.text('type', 'dependency_type') || 'blocks',
    ];
    return to ? { ref: refTo(to), type: type.toLowerCase(), kind: squash(type) } : [];
  });
  const parent = links.find(({ kind }) => kind === 'parentchild');
  const others = links.filter((link) => link !== parent);
  const telling = groupBy(
    others.filter(({ kind }) => !PLAIN_LINKS.has(kind)),
    ({ type }) => type,
  );
  return {
    parent: parent?.ref ?? impliedParent(id.toLowerCase()),
    blockedBy: others.flatMap(({ kind, ref }) => (BLOCKING.has(kind) ? ref : [])),
    related: others.flatMap(({ kind, ref }) => (BLOCKING.has(kind) ? [] : ref)),
    kinds: Object.fromEntries(
      [...telling].map(([type, some]) => [type, some.map(({ ref }) => ref.id)]),
    ),
  };
}

function draftOf(row: Values, where: string): Draft {
  const kind = row.text('_type') ?? 'issue';
  if (squash(kind) !== 'issue')
    throw flaw(`It is a ${kind}, and not a task.`, 'It stays in Beads.');
  const id = row.text('id')?.trim();
  if (!id) throw flaw('It has no id.');
  const { kinds, ...links } = linksOf(id, row);
  const [status, type, deferred] = [
    row.text('status'),
    row.text('issue_type'),
    row.text('defer_until'),
  ];
  const gone = squash(status ?? '') === 'tombstone';
  const { ephemeral, is_template: isTemplate } = row.rest();
  for (const derived of ['dependency_count', 'dependent_count', 'comment_count', 'content_hash'])
    row.raw(derived);
  return {
    where,
    id,
    title: row.text('title') || (gone ? id : ''),
    description: withSections(row.text('description'), {
      Design: row.text('design'),
      'Acceptance criteria': row.text('acceptance_criteria'),
      Notes: row.text('notes'),
    }),
    status,
    gone,
    parked:
      BOOKKEEPING.has(squash(type ?? '')) ||
      ephemeral === true ||
      isTemplate === true ||
      deferred ||
      undefined,
    type,
    priority: row.text('priority'),
    author: row.text('created_by') || row.text('owner'),
    assignee: row.text('assignee'),
    tags: row.texts('labels'),
    created: row.text('created_at'),
    updated: row.text('updated_at'),
    closed: row.text('closed_at'),
    reason: row.text('close_reason', 'delete_reason'),
    ...links,
    notes: row.records('comments', 'text')?.map((one) => ({
      text: one.text('text') ?? '',
      by: one.text('author'),
      at: one.text('created_at'),
    })),
    dates: { due_at: row.text('due_at'), defer_until: deferred },
    extra: { ...row.rest(), links: kinds },
  };
}

/** Beads, by the export that it keeps beside its database, or by the list that `--json` prints. */
export const beads: Format = {
  byAge: true,
  locate: (folder) =>
    find(folder, '.beads', ...EXPORTS) ?? (folder.name === '.beads' ? folder : undefined),
  read(item, reading) {
    const file = item.isFolder ? find(item, ...EXPORTS) : item;
    if (!file)
      throw new Refusal(
        'E_NOT_FOUND',
        `${item.shown} has no issues.jsonl, and the database itself is not read.`,
        'Run bd export -o .beads/issues.jsonl, and import again.',
      );
    const text = reading.text(file);
    if (/^\s*\[/.test(text)) {
      readList(file, reading, draftOf);
      return;
    }
    for (const [at, line] of text.split('\n').entries()) {
      if (line.trim())
        reading.record(file, at + 1, (where) =>
          draftOf(new Values(parseJson(line.trim(), 'It', at + 1)), where),
        );
    }
  },
};
