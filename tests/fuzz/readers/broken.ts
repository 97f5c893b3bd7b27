// Readers that fail in each way, to show that a campaign notices.
import { Refusal } from '../../../packages/core/src/refusal.ts';

const reader = (read) => ({ samples: [{ 'a.txt': 'Text' }], read, use() {} });

export const READERS = {
  throws: reader(() => Promise.reject(new Error('Oops'))),
  internal: reader(() => Promise.reject(Refusal.from('Oops'))),
  dies: reader(() => process.exit(7)),
  hangs: reader(() => /^(a+)+$/.test(`${'a'.repeat(99)}!`)),
};
