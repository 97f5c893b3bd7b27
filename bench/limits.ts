// Puts each limit to the built CLI, just under and well over. Arguments name the limits to try, such as "import".
// Exits 1 if an answer is wrong, if a refusal wrote anything, or if a process is past its cap.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { messageOf } from '../packages/core/src/internal.ts';
import { ATTACHMENTS } from './limits/attachments.ts';
import { BOARDS } from './limits/boards.ts';
import { eventLine, ID, type Case } from './limits/case.ts';
import { FIELDS } from './limits/fields.ts';
import { Place } from './limits/place.ts';
import { WORKFLOWS } from './limits/workflows.ts';

/** A process may run on past its cap, so that a busy machine still shows its answer and its memory. */
const KILL_AFTER_CAPS = 10;

const all = [...FIELDS, ...ATTACHMENTS, ...WORKFLOWS, ...BOARDS];
const named = process.argv.slice(2);
const cases = all.filter(({ limit }) => named.length === 0 || named.includes(limit.toLowerCase()));
assert(
  cases.length > 0,
  `The limits are: ${[...new Set(all.map(({ limit }) => limit))].join(', ').toLowerCase()}.`,
);
const root = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-bench-'));
process.on('exit', () => fs.rmSync(root, { recursive: true, force: true }));

async function outcomeOf({ prepare, run, over }: Case, place: Place): Promise<string> {
  place.write(`.vibe/tasks/${ID}.jsonl`, [eventLine(1, { set: { title: 'First' } })]);
  prepare?.(place);
  const before = over && place.stored();
  const answer = await run(place);
  if (!over) return 'Read back';
  assert(answer?.error?.code === 'E_TOO_LARGE', answer?.error?.message ?? 'It was accepted');
  assert.deepEqual(place.stored(), before, 'It wrote to the board');
  return '`E_TOO_LARGE`';
}

console.log('| Limit | Input | Surface | Outcome | Seconds | Cap | Peak MB | Cap |');
console.log('| --- | --- | --- | --- | ---: | ---: | ---: | ---: |');
for (const [at, one] of cases.entries()) {
  const [seconds, megabytes] = one.cap;
  const place = new Place(path.join(root, String(at)), KILL_AFTER_CAPS * seconds * 1000);
  const miss = (text: string): string => ((process.exitCode = 1), `**${text}**`);
  const capped = (value: number, cap: number, digits: number): string =>
    `${(value > cap ? miss : String)(value.toFixed(digits))} | ${cap}`;
  const outcome = await outcomeOf(one, place).catch((error: unknown) =>
    miss(messageOf(error).replace(/\s+/g, ' ').slice(0, 120)),
  );
  const figures = [capped(place.ms / 1000, seconds, 1), capped(place.megabytes, megabytes, 0)];
  console.log(`| ${[one.limit, one.input, one.surface, outcome, ...figures].join(' | ')} |`);
}
