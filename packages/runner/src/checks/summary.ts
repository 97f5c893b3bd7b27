// What the engine is told of a run of the checks.
import { createHash } from 'node:crypto';
import type { CheckResult, ChecksResult, Finding } from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import type { TestCase } from './junit.ts';
import { Output, readLog, saveLog, SHOWN_CHARACTERS } from './logs.ts';
import type { Report } from './reports.ts';
import { verdictOf } from './run-checks.ts';

/** A check's result, with its report if it gave one. */
export interface ReportedCheck {
  result: CheckResult;
  report: Report | undefined;
}

const MAX_FAILING = 100;

const casesOf = ({ report }: ReportedCheck): TestCase[] =>
  report && 'cases' in report ? report.cases : [];
const failedOf = (entry: ReportedCheck): TestCase[] =>
  casesOf(entry).filter(({ state }) => state === 'failed');

/**
 * The finding for a red check with no failed test. Its key stays the same while the output does,
 * times and order apart.
 */
function redFinding(machine: Pick<Machine, 'dir' | 'readText'>, result: CheckResult): Finding {
  const lines = (readLog(machine, result.log ?? '') ?? '')
    .replace(/\b[\da-f]{7,}\b|[\d.]+/g, '')
    .split('\n');
  const said = [...new Set(lines.map((line) => line.trim()))].toSorted().join('\n');
  const key = `${result.name} ${createHash('sha256').update(said).digest('hex').slice(0, 12)}`;
  return { text: `${verdictOf(result)}: ${result.command}`, key, log: result.log };
}

/** A finding for each failed test. The failure messages are a check's output, and so stay in a local log. */
function testFindings(machine: Pick<Machine, 'dir' | 'readText'>, entry: ReportedCheck): Finding[] {
  const failed = failedOf(entry).slice(0, MAX_FAILING);
  if (failed.length === 0) return [];
  const output = new Output();
  output.add(readLog(machine, entry.result.log ?? '', SHOWN_CHARACTERS) ?? '');
  for (const { name, said } of failed.toReversed())
    output.add(`\n${name}\n${said.slice(0, 2000)}\n`);
  const log = saveLog(machine, output);
  return failed.map(({ name }, index) => ({
    text: `The test fails: ${name.replace(/\s+/g, ' ').slice(0, 300)}`,
    ...(index === 0 && { log }),
  }));
}

/**
 * Summarises the checks' results and reports for the engine. `junit` is where the project says
 * that they write their report.
 */
export function summarizeChecks(
  machine: Pick<Machine, 'dir' | 'readText'>,
  checks: readonly ReportedCheck[],
  junit: string | undefined,
): ChecksResult {
  const red = checks.filter(({ result }) => result.exitCode !== 0);
  const cases = checks.flatMap(casesOf);
  const reports = checks.flatMap(({ report }) => report ?? []);
  const count = (wanted: TestCase['state']): number =>
    cases.filter(({ state }) => state === wanted).length;
  const missing =
    junit && reports.length === 0 ? `No check wrote a JUnit report to ${junit}.` : undefined;
  const unreported =
    reports.flatMap((entry) => ('unreadable' in entry ? entry.unreadable : []))[0] ?? missing;
  return {
    green: red.length === 0,
    summary: `${checks.map(({ result }) => verdictOf(result)).join(', ')}.`,
    findings: red
      .filter((entry) => entry.result.timedOut || failedOf(entry).length === 0)
      .map(({ result }) => redFinding(machine, result)),
    failing: checks.flatMap((entry) => testFindings(machine, entry)),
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
