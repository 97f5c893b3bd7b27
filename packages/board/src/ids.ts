import { encodeId, TASK_ID_LENGTH } from '@vibe/core/internal';
import type { StoreWriter } from './store.ts';

/** A fresh random id. */
export function randomId(length: number, writer?: StoreWriter): string {
  return encodeId(writer?.randomBytes?.(length) ?? crypto.getRandomValues(new Uint8Array(length)));
}

/** Derives a task id from `key`, so that no second write and no other clone makes a second task. */
export async function idFor(key: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(key));
  return encodeId(new Uint8Array(hash, 0, TASK_ID_LENGTH));
}
