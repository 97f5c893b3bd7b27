import { hash } from 'node:crypto';
import { encodeId } from '@vibe/core/internal';

/** Hashes `parts` into an id of `length` characters, which is the same in every clone. */
export function deriveId(length: number, ...parts: string[]): string {
  return encodeId(hash('sha256', JSON.stringify(parts), 'buffer').subarray(0, length));
}
