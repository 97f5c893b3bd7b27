// The values of an answer, which may be of any shape.

/** A JSON object in a role's answer. */
export type Fields = Record<string, unknown>;

/** A handoff goes into every later prompt and into the task's file, so it is cut here. */
const MAX_TEXT_LENGTH = 50_000;

/** Whether a value is an object, and neither null nor an array. */
export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value as an array: empty for null or undefined, and wrapped if it is a single item. */
export const listOf = (value: unknown): unknown[] => [value ?? []].flat();

/** A value as a text of bounded length. */
export function textOf(value: unknown, maxLength = MAX_TEXT_LENGTH): string {
  const stated = value ?? '';
  const text = (typeof stated === 'string' ? stated : JSON.stringify(stated)).trim();
  return text.length > maxLength ? `${text.slice(0, maxLength)}\n[cut]` : text;
}
