// The values of an answer, which may be of any shape.

/** An object that a role wrote. */
export type Fields = Record<string, unknown>;

/** A handoff goes into every later prompt and into the task's file, so it is cut here. */
const LONGEST_TEXT = 50_000;

/** Whether a value is such an object. */
export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value as a list: of none, of itself, or of its items. */
export const listOf = (value: unknown): unknown[] => [value ?? []].flat();

/** A value as a text of bounded length. */
export function textOf(value: unknown, longest = LONGEST_TEXT): string {
  const stated = value ?? '';
  const text = (typeof stated === 'string' ? stated : JSON.stringify(stated)).trim();
  return text.length > longest ? `${text.slice(0, longest)}\n[cut]` : text;
}
