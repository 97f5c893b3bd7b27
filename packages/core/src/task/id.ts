import type { Commit } from './task.ts';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** The length of a task's id. */
export const TASK_ID_LENGTH = 10;

/** The length of an event's id. */
export const EVENT_ID_LENGTH = 12;

/** Matches a whole task id. */
export const TASK_ID = /^[0-9a-hjkmnp-tv-z]{10}$/;

/** Spells random bytes in lower-case Crockford base 32, one character a byte. */
export function encodeId(bytes: Uint8Array): string {
  return bytes.reduce((id, byte) => id + ALPHABET[byte % 32], '');
}

/** The prefix of an id that people are shown. */
export function shortId(id: string): string {
  return id.slice(0, 6);
}

/** The tag, `[proto:<id>]`, by which a commit message names a task. */
export function commitTag(id: string): string {
  return `[proto:${id}]`;
}

/** The fewest characters of a task's id that a commit's tag may have. */
const MIN_TAG_LENGTH = 4;

function taggedIdPrefixes(message: string): string[] {
  const tags = message.toLowerCase().matchAll(/\[proto:([0-9a-z]{4,10})\]/g);
  return [...tags].map(([, prefix = '']) => prefix);
}

/** Whether a commit message names the task, by its id or by four characters of it or more. */
export function namesTask(message: string, id: string): boolean {
  return taggedIdPrefixes(message).some((prefix) => id.startsWith(prefix));
}

/** Indexes commits once, and returns a function that finds those that name a task, in their order. */
export function commitsByTask(
  commits: readonly (Commit & { body: string })[],
): (id: string) => Commit[] {
  const byPrefix = new Map<string, Set<(typeof commits)[number]>>();
  for (const commit of commits) {
    for (const start of taggedIdPrefixes(commit.body).map((prefix) =>
      prefix.slice(0, MIN_TAG_LENGTH),
    ))
      byPrefix.set(start, (byPrefix.get(start) ?? new Set()).add(commit));
  }
  return (id) =>
    [...(byPrefix.get(id.slice(0, MIN_TAG_LENGTH)) ?? [])]
      .filter(({ body }) => namesTask(body, id))
      .map(({ sha, message, at }) => ({ sha, message, at }));
}
