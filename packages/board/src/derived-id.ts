import { createHash } from 'node:crypto';
import { encodeId } from '@vibe/core/internal';

/** Hashes `parts` into an id of `length` characters, which is the same in every clone. */
export function deriveId(length: number, ...parts: string[]): string {
  return encodeId(createHash('sha256').update(JSON.stringify(parts)).digest().subarray(0, length));
}
