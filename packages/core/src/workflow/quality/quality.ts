// The quality gate.
import { Ledger } from './findings.ts';
import type { Finding, Handoff, Run, TestCounts } from '../engine/run.ts';
import type { WorkflowStep } from '../definition/workflow.ts';

/** What one run of the checks, or one look at a page, has shown. */
export interface ChecksSeen {
  green: boolean;
  summary: string;
  /** What is wrong, apart from the tests that a report names as `failing`. */
  findings?: Finding[];
  failing?: Finding[];
  /** The counts of the JUnit report that these very checks wrote. */
  tests?: TestCounts;
  /** Why there are no such counts, although there should be. */
  unreported?: string;
}

/** The share of the tests that passed, from 0 to 100. A skipped test has not passed. */
export function passRateOf({ passed, failed, skipped }: TestCounts): number {
  return passed === 0 ? 0 : (passed * 100) / (passed + failed + skipped);
}

/** Counts in words. The rate is rounded down, so that one short of a limit never reads as reaching it. */
export function describeTests(tests: TestCounts): string {
  const { passed, failed, skipped, source } = tests;
  const rate = Math.floor(passRateOf(tests) * 10) / 10;
  const whose = source === 'junit' ? 'the JUnit report' : "the tester's count";
  return `${passed} of ${passed + failed + skipped} tests passed (${rate}%${skipped ? `, ${skipped} skipped` : ''}), by ${whose}`;
}

/** The last count by a tester, unless a role that may edit has worked since. */
function claimOf({ definition, steps }: Run): TestCounts | undefined {
  const editors = definition.steps.filter(({ canEdit }) => canEdit).map(({ name }) => name);
  const counted = ({ tests, problem }: Handoff): boolean => tests?.source === 'tester' && !problem;
  const last = steps.findLast((one) => counted(one) || editors.includes(one.role));
  return last && counted(last) ? last.tests : undefined;
}

/** Why the counts don't pass, if they don't. */
function faultOf(
  least: number,
  seen: ChecksSeen,
  claim: TestCounts | undefined,
): string | undefined {
  const { unreported, tests = claim } = seen;
  if (unreported) return unreported;
  if (!tests)
    return 'Nothing counted the tests: no check gave a JUnit report, and no tester has counted since the last edit.';
  if (tests.passed + tests.failed === 0) return 'No test ran.';
  if (passRateOf(tests) < least) return `The pass rate is below ${least}%.`;
  if (claim?.failed === 0 && tests.failed > 0)
    return 'The tester counted no failure, and the JUnit report has some.';
  return undefined;
}

/** What a quality gate says of the checks that it has just run. */
export function judgeQuality(
  gate: WorkflowStep,
  run: Run,
  seen: ChecksSeen,
): Omit<Handoff, 'role'> {
  const [claim, { findings: red = [], failing = [] }] = [claimOf(run), seen];
  const tests = seen.unreported ? undefined : (seen.tests ?? claim);
  const fault = faultOf(gate.minPassRate ?? 100, seen, claim);
  const worst = new Ledger(run).open(gate.name).filter(({ severity }) => severity === 'P0');
  const reasons = [
    fault,
    red.length > 0 && (seen.summary || 'A check is red.'),
    worst.length > 0 && `A P0 finding is open: ${worst.map(({ id }) => id).join(', ')}.`,
  ].filter(Boolean);
  const findings: Finding[] = [
    ...red,
    ...failing,
    ...worst.map(({ id, text, severity }) => ({ id, text, severity })),
    ...(fault && failing.length === 0 ? [{ text: fault }] : []),
  ];
  return {
    decision: reasons.length > 0 ? 'failed' : 'passed',
    summary: [tests && `${describeTests(tests)}.`, reasons.join(' ') || 'No P0 finding is open.']
      .filter(Boolean)
      .join(' '),
    ...(findings.length > 0 && { findings }),
    ...(tests && { tests }),
  };
}
