import type * as z from 'zod/mini';

/** Parses `text` as JSON that fits `schema`. Undefined if it is not. */
export function parseJson<T>(schema: z.ZodMiniType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
