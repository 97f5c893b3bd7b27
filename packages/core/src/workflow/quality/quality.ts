// The quality gate.
import type { WorkflowStep } from '../definition/workflow.ts';
import type { Finding, Handoff, Run, TestCounts } from '../engine/run.ts';
import { Ledger } from './findings.ts';

/** The results of one run of the checks, or of one inspection of a page. */
export interface ChecksResult {
  green: boolean;
  summary: string;
  /** What is wrong, apart from the tests that a report names as `failing`. */
  findings?: Finding[];
  failing?: Finding[];
  /** The counts of the JUnit report that these very checks wrote. */
  tests?: TestCounts;
  /** Why `tests` is missing, although a JUnit report was expected. */
  unreported?: string;
}

/** The share of the tests that passed, from 0 to 100. A skipped test has not passed. */
export function passRateOf({ passed, failed, skipped }: TestCounts): number {
  return passed === 0 ? 0 : (passed * 100) / (passed + failed + skipped);
}

/**
 * Describes test counts in a sentence. The rate is rounded down, so that one short of a limit
 * never reads as reaching it.
 */
export function describeTests(tests: TestCounts): string {
  const { passed, failed, skipped, source } = tests;
  const rate = Math.floor(passRateOf(tests) * 10) / 10;
  const sourceName = source === 'junit' ? 'the JUnit report' : "the tester's count";
  return `${passed} of ${passed + failed + skipped} tests passed (${rate}%${skipped ? `, ${skipped} skipped` : ''}), by ${sourceName}`;
}

/** The last count by a tester, unless a role that may edit has worked since. */
function testerCountsOf({ definition, steps }: Run): TestCounts | undefined {
  const editors = definition.steps.filter(({ canEdit }) => canEdit).map(({ name }) => name);
  const counted = ({ tests, problem }: Handoff): boolean => tests?.source === 'tester' && !problem;
  const last = steps.findLast((handoff) => counted(handoff) || editors.includes(handoff.role));
  return last && counted(last) ? last.tests : undefined;
}

/** Why the counts don't pass, if they don't. */
function faultOf(
  minPassRate: number,
  results: ChecksResult,
  testerCounts: TestCounts | undefined,
): string | undefined {
  const { unreported, tests = testerCounts } = results;
  if (unreported) return unreported;
  if (!tests)
    return 'Nothing counted the tests: no check gave a JUnit report, and no tester has counted since the last edit.';
  if (tests.passed + tests.failed === 0) return 'No test ran.';
  if (passRateOf(tests) < minPassRate) return `The pass rate is below ${minPassRate}%.`;
  if (testerCounts?.failed === 0 && tests.failed > 0)
    return 'The tester counted no failure, and the JUnit report has some.';
  return undefined;
}

/** What a quality gate says of the checks that it has just run. */
export function judgeQuality(
  gate: WorkflowStep,
  run: Run,
  results: ChecksResult,
): Omit<Handoff, 'role'> {
  const testerCounts = testerCountsOf(run);
  const { findings: checkFindings = [], failing = [] } = results;
  const tests = results.unreported ? undefined : (results.tests ?? testerCounts);
  const fault = faultOf(gate.minPassRate ?? 100, results, testerCounts);
  const openP0 = new Ledger(run).open(gate.name).filter(({ severity }) => severity === 'P0');
  const reasons = [
    fault,
    checkFindings.length > 0 && (results.summary || 'A check is red.'),
    openP0.length > 0 && `A P0 finding is open: ${openP0.map(({ id }) => id).join(', ')}.`,
  ].filter(Boolean);
  const findings: Finding[] = [
    ...checkFindings,
    ...failing,
    ...openP0.map(({ id, text, severity }) => ({ id, text, severity })),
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
