import type { TaskDetail } from '@vibe/board/internal';
import { missedPage } from '@vibe/core/internal';
import { readLog } from '../checks/logs.ts';
import type { Machine } from '../machine.ts';
import type { Looked } from '../run/run-folder.ts';
import judging from './judging.md';
import { fenced, section } from './markdown.ts';

const OUTPUT_CHARACTERS = 4000;
const UNSEEN =
  'If the change is the cause, that is a failure. Otherwise report the element as unverified.';

/** What a role is told of the task's page. A tester has `looked`, and any other role hears of the last look. */
export function pageContext(
  machine: Machine,
  { verification }: TaskDetail,
  looked: Looked | null | undefined,
): string {
  const { evidence = looked ? null : verification, error, log } = looked ?? {};
  const output = log && readLog(machine, log, OUTPUT_CHARACTERS);
  return section(
    '# The page at its last check',
    looked?.evidence &&
      (missedPage(looked.evidence)
        ? `Vibe did not reach the element's page. ${UNSEEN}`
        : judging.trim()),
    evidence && fenced(JSON.stringify(evidence, null, 2)),
    error && `Vibe could not look at the element. ${error.message} ${UNSEEN}`,
    output && fenced(output),
  );
}
