// What the engine is told of a run of the checks.
import { createHash } from 'node:crypto';
import type { CheckResult, ChecksSeen, Finding } from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import type { TestCase } from './junit.ts';
import { Output, readLog, saveLog, SHOWN_CHARACTERS } from './logs.ts';
import type { Report } from './reports.ts';
import { verdictOf } from './run-checks.ts';

/** A check's result, with its report if it gave one. */
export interface Reported {
  result: CheckResult;
  report: Report | undefined;
}

const MOST_FAILING = 100;

const casesOf = ({ report }: Reported): TestCase[] =>
  report && 'cases' in report ? report.cases : [];
const failedOf = (one: Reported): TestCase[] =>
  casesOf(one).filter(({ state }) => state === 'failed');

/** With no report, a red check is one finding for as long as it says the same, times and order apart. */
function redFinding(machine: Machine, result: CheckResult): Finding {
  const lines = (readLog(machine, result.log ?? '') ?? '')
    .replace(/\b[\da-f]{7,}\b|[\d.]+/g, '')
    .split('\n');
  const said = [...new Set(lines.map((line) => line.trim()))].toSorted().join('\n');
  const key = `${result.name} ${createHash('sha256').update(said).digest('hex').slice(0, 12)}`;
  return { text: `${verdictOf(result)}: ${result.command}`, key, log: result.log };
}

/** A finding for each failed test. What they said is a check's output, and so stays in a local log. */
function testFindings(machine: Machine, one: Reported): Finding[] {
  const failed = failedOf(one).slice(0, MOST_FAILING);
  if (failed.length === 0) return [];
  const output = new Output();
  output.add(readLog(machine, one.result.log ?? '', SHOWN_CHARACTERS) ?? '');
  for (const { name, said } of failed.toReversed())
    output.add(`\n${name}\n${said.slice(0, 2000)}\n`);
  const log = saveLog(machine, output);
  return failed.map(({ name }, at) => ({
    text: `The test fails: ${name.replace(/\s+/g, ' ').slice(0, 300)}`,
    ...(at === 0 && { log }),
  }));
}

/** `junit` is where the project says that its checks write their report. */
export function seenOf(
  machine: Machine,
  checks: readonly Reported[],
  junit: string | undefined,
): ChecksSeen {
  const red = checks.filter(({ result }) => result.exitCode !== 0);
  const [cases, reports] = [checks.flatMap(casesOf), checks.flatMap(({ report }) => report ?? [])];
  const count = (wanted: TestCase['state']): number =>
    cases.filter(({ state }) => state === wanted).length;
  const missing =
    junit && reports.length === 0 ? `No check wrote a JUnit report to ${junit}.` : undefined;
  const unreported =
    reports.flatMap((one) => ('unreadable' in one ? one.unreadable : []))[0] ?? missing;
  return {
    green: red.length === 0,
    summary: `${checks.map(({ result }) => verdictOf(result)).join(', ')}.`,
    findings: red
      .filter((one) => one.result.timedOut || failedOf(one).length === 0)
      .map(({ result }) => redFinding(machine, result)),
    failing: checks.flatMap((one) => testFindings(machine, one)),
    unreported,
    tests:
      reports.length > 0 && !unreported
        ? {
            passed: count('passed'),
            failed: count('failed'),
            skipped: count('skipped'),
            source: 'junit',
          }
        : undefined,
  };
}
