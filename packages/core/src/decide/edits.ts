import { FIELD_NAMES, MEMBER_NAMES, type Members, type Parts } from '../events/event.ts';
import { checkAttachmentSize, LIMITS, tooManyTags } from '../limits.ts';
import { quote, Refusal } from '../refusal.ts';
import { actionTerm, inputTerm, remedyOf } from '../remedy.ts';
import { checkAttachmentName, isBranchName } from '../rules/names.ts';
import { sameJson } from '../same-json.ts';
import type { Task } from '../task/task.ts';
import type { Change } from './command.ts';

function checkTitle(title: string): void {
  if (!title.trim()) {
    throw new Refusal(
      'E_USAGE',
      'The title is empty.',
      remedyOf`Give ${inputTerm('--title', 'title')} a few words.`,
    );
  }
  const limit = LIMITS.titleCharacters;
  if (title.length > limit * 2 || Array.from(title).length > limit) {
    throw new Refusal(
      'E_TOO_LARGE',
      `The title is longer than ${limit} characters.`,
      remedyOf`Shorten ${inputTerm('--title', 'title')}, and put the rest in ${inputTerm('--description', 'description')}.`,
    );
  }
}

function checkValues(task: Task, { set = {}, attach = [], detach = [] }: Change): void {
  if (set.title !== undefined) checkTitle(set.title);
  if (set.branch && !isBranchName(set.branch)) {
    throw new Refusal(
      'E_USAGE',
      `${quote(set.branch)} is not a name that git allows for a branch.`,
      remedyOf`Give ${inputTerm('--branch', 'branch')} a name such as fix/login-redirect.`,
    );
  }
  for (const { name, size } of attach) {
    checkAttachmentName(name);
    checkAttachmentSize(name, size);
  }
  const duplicate = attach.find((file) =>
    attach.some(({ name, file: other }) => name === file.name && other !== file.file),
  );
  if (duplicate) {
    const remedy = 'Rename one of the files, and attach them again.';
    throw new Refusal(
      'E_USAGE',
      `Two different files are both named ${quote(duplicate.name)}.`,
      remedy,
    );
  }
  const unknown = detach.find((name) => !task.attachments.some((file) => file.name === name));
  if (unknown !== undefined) throw noSuchAttachment(task, unknown);
}

/** The refusal for a name that is none of the task's attachments. */
export function noSuchAttachment(task: Task, name: string): Refusal {
  const names = task.attachments.map((file) => file.name).join(', ');
  return new Refusal(
    'E_NOT_FOUND',
    `The task has no attachment named ${quote(name)}.`,
    names
      ? `Name one of: ${names}.`
      : remedyOf`Add one with ${{ ...actionTerm('--attach', 'attach_file'), board: "the task's panel" }}.`,
  );
}

/** The list that a task should end up with. Tags that differ only in letter case are one tag. */
function wantedMembers(task: Task, change: Change, name: keyof Members): string[] {
  const key = (item: string): string => (name === 'tags' ? item.trim().toLowerCase() : item);
  const spelling = new Map(task[name].map((item) => [key(item), item]));
  const wanted = new Map<string, string>();
  const removed = new Set(change.remove?.[name]?.map(key));
  for (const item of [...(change.replace?.[name] ?? task[name]), ...(change.add?.[name] ?? [])]) {
    if (!item.trim() || wanted.has(key(item)) || removed.has(key(item))) continue;
    wanted.set(key(item), spelling.get(key(item)) ?? (name === 'tags' ? item.trim() : item));
    if (name === 'tags' && wanted.size > Math.max(LIMITS.tags, task.tags.length))
      throw tooManyTags();
  }
  return [...wanted.values()];
}

function without(items: string[], others: string[]): string[] {
  const excluded = new Set(others);
  return items.filter((item) => !excluded.has(item));
}

/**
 * The parts of a change other than its move. Values that the task has already are left out, so
 * that they can't overrule another clone's edit.
 */
export function decideEdits(task: Task, change: Change): Parts {
  checkValues(task, change);
  const parts: Parts = {};
  for (const name of FIELD_NAMES) {
    const value = change.set?.[name];
    // A verdict and a consent are attestations, and worth recording again when they are the same.
    const attests =
      (Boolean(change.set?.verdict) && name.startsWith('verdict') && value !== null) ||
      (name === 'unattended' && value === true);
    if (value !== undefined && (attests || !sameJson(value, task[name]))) {
      parts.set = { ...parts.set, [name]: value };
    }
  }
  for (const name of MEMBER_NAMES) {
    if (!(change.replace?.[name] ?? change.add?.[name] ?? change.remove?.[name])) continue;
    const wanted = wantedMembers(task, change, name);
    const added = without(wanted, task[name]);
    const removed = without(task[name], wanted);
    if (added.length > 0) parts.add = { ...parts.add, [name]: added };
    if (removed.length > 0) parts.remove = { ...parts.remove, [name]: removed };
  }
  if (change.attach?.length) parts.attach = change.attach;
  if (change.detach?.length) parts.detach = change.detach;
  if (change.comment?.text.trim()) parts.comment = change.comment;
  if (change.log?.text.trim()) parts.log = change.log;
  return parts;
}
