import { createHash } from 'node:crypto';
import { encodeId } from '@vibe/core/internal';

/** An id that follows from some texts, and so is the same in every clone. */
export function derived(length: number, ...from: string[]): string {
  return encodeId(createHash('sha256').update(JSON.stringify(from)).digest().subarray(0, length));
}
