// What a run has found, followed from round to round.
import { fails, passes, stepNamed, type Workflow } from '../definition/workflow.ts';
import type { Finding, Handoff, Run } from '../engine/run.ts';
import { gistOf } from '../results/gist.ts';

/** How bad a finding is, worst first. */
export const SEVERITIES = ['P0', 'P1', 'P2', 'P3'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** One finding, over all the rounds in which it was reported. */
export interface TrackedFinding {
  /** `F1`, `F2`… It stays the same for the whole run. */
  id: string;
  /** The finding's latest wording. */
  text: string;
  severity: Severity;
  state: 'open' | 'fixed';
  /** The step that first reported it, or `scan` for a workaround that Vibe found. */
  step: string;
  foundIn: number;
  /** The round in which it was no longer reported, unless it is open. */
  fixedIn: number | null;
}

/** The step name under which the workarounds in a diff are reported. */
export const SCAN = 'scan';

const SCAN_REPORTER = `the ${SCAN} of the diff`;

const SEVERITY_SYNONYMS: Record<Severity, RegExp> = {
  P0: /^(p0|blocker|critical)$/i,
  P1: /^(p1|high|major)$/i,
  P2: /^(p2|medium|moderate)$/i,
  P3: /^(p3|low|minor|nit|trivial)$/i,
};

/** A finding's severity. With none stated, one that sent the work back is P1, and any other P2. */
function severityOf({ severity = '' }: Finding, failed: boolean): Severity {
  return (
    SEVERITIES.find((candidate) => SEVERITY_SYNONYMS[candidate].test(severity.trim())) ??
    (failed ? 'P1' : 'P2')
  );
}

/**
 * The key that matches two reports of one finding. It leaves out line numbers, which move with
 * every edit above.
 */
export function keyOf({ key, text }: Pick<Finding, 'key' | 'text'>): string {
  const withoutLineNumbers = text
    .toLowerCase()
    .replace(/(?=:)(?<=\.\w+)(:\d+)+(-\d+)?|\blines? \d+(-\d+)?/g, '');
  return key ?? (withoutLineNumbers.match(/[\p{L}\p{N}]+|!?[<>=]+|[+-](?=\d)/gu) ?? []).join(' ');
}

/** Whether an entry says that the finding which it cites is gone, as in "F2: fixed. I ran it". */
export function saysFixed({ id, text }: Finding): boolean {
  return id !== undefined && /^(fixed|resolved)\s*($|[:.,;(—–]|- )/i.test(text);
}

/** Whether a step passes judgement on the work. What other steps call findings are just notes. */
export function judges(workflow: Workflow, role: string): boolean {
  const step = stepNamed(workflow, role);
  return step?.judges ?? (step?.duty !== 'planner' && step?.duty !== 'developer');
}

/** Takes a run's handoffs in turn, and knows which findings are open after each. */
export class Ledger {
  /** The current round, from 1. Each failure ends a round. */
  round = 1;
  readonly #workflow: Workflow;
  readonly #tracked = new Map<string, TrackedFinding>();
  readonly #idsByKey = new Map<string, string>();
  /** What each reporter said last. A finding is open while any of them still has it. */
  readonly #reports = new Map<string, Map<string, Severity>>();
  readonly #failedLastTime = new Map<string, boolean>();

  constructor({ definition, steps }: Pick<Run, 'definition' | 'steps'>) {
    this.#workflow = definition;
    for (const handoff of steps) this.take(handoff);
  }

  get findings(): TrackedFinding[] {
    return [...this.#tracked.values()];
  }

  /** The open findings, worst first, leaving out those that only `exceptReporter` has reported. */
  open(exceptReporter?: string): TrackedFinding[] {
    const reports = [...this.#reports]
      .filter(([reporter]) => reporter !== exceptReporter)
      .map(([, report]) => report);
    return SEVERITIES.flatMap((severity) =>
      this.findings
        .filter(({ id }) => worstOf(reports, id) === severity)
        .map((entry) => ({ ...entry, severity })),
    );
  }

  /** Takes the next handoff, and gives it back with an id on each finding. */
  take(handoff: Handoff): Handoff {
    const { role, after, decision, problem, findings = [], workarounds } = handoff;
    const withIds = { ...handoff };
    if (workarounds) withIds.workarounds = this.#report(SCAN_REPORTER, SCAN, workarounds, true);
    if (problem || !(passes(decision) || fails(decision))) return withIds;
    if (passes(decision))
      for (const reporter of this.#settledBy(role)) this.#report(reporter, role, [], false);
    if (judges(this.#workflow, role)) {
      const listed = this.#report(
        after ? `${after} checks` : role,
        role,
        findings,
        fails(decision),
      );
      if (listed.length > 0) withIds.findings = listed;
    }
    if (!after) this.#failedLastTime.set(role, fails(decision));
    if (fails(decision)) this.round += 1;
    return withIds;
  }

  /**
   * The other reports that a step's pass puts an end to. The checks follow it, and are reported again if
   * they are still red. And a tester's pass answers another's failure, as that one may have no more turns.
   */
  #settledBy(role: string): string[] {
    const testers = this.#workflow.steps
      .filter(({ duty }) => duty === 'tester')
      .map(({ name }) => name);
    if (!testers.includes(role)) return [`${role} checks`];
    return testers.flatMap((name) => [
      `${name} checks`,
      ...(name !== role && this.#failedLastTime.get(name) ? [name] : []),
    ]);
  }

  #report(reporter: string, step: string, findings: Finding[], failed: boolean): Finding[] {
    const report = new Map<string, Severity>();
    const listed: Finding[] = [];
    const fixedIds = findings.filter(saysFixed).flatMap(({ id }) => id ?? []);
    // Whoever reported it may have no further turn. But only the diff settles what the scan found.
    for (const [other, otherReport] of this.#reports)
      for (const id of other === SCAN_REPORTER ? [] : fixedIds) otherReport.delete(id);
    for (const finding of findings.filter((entry) => !saysFixed(entry))) {
      const { id: cited = '', text } = finding;
      const known = this.#tracked.has(cited) ? cited : this.#idsByKey.get(keyOf(finding));
      const id = known ?? `F${this.#tracked.size + 1}`;
      const severity = severityOf(finding, failed);
      const first = this.#tracked.get(id) ?? { id, step, foundIn: this.round };
      this.#idsByKey.set(keyOf(finding), id);
      this.#tracked.set(id, { ...first, text, severity, state: 'open', fixedIn: null });
      if (!report.has(id)) listed.push({ ...finding, id });
      if (severity < (report.get(id) ?? 'P4')) report.set(id, severity);
    }
    const touched = [...(this.#reports.get(reporter)?.keys() ?? []), ...report.keys(), ...fixedIds];
    this.#reports.set(reporter, report);
    for (const id of touched) {
      const entry = this.#tracked.get(id);
      const severity = worstOf([...this.#reports.values()], id);
      if (entry && (severity ?? entry.state === 'open'))
        Object.assign(entry, severity ? { severity } : { state: 'fixed', fixedIn: this.round });
    }
    return [...listed, ...findings.filter(saysFixed)];
  }
}

function worstOf(reports: Map<string, Severity>[], id: string): Severity | undefined {
  return SEVERITIES.find((severity) => reports.some((report) => report.get(id) === severity));
}

/** A finding on one line, as roles and people are told it. */
export function findingLine({ id, severity, text }: Finding): string {
  const label = [id, severity].filter(Boolean).join(' ');
  return label ? `${label}: ${text}` : text;
}

const MAX_LISTED = 5;

/** The first few findings as a Markdown list, to follow a line of text. */
export function findingsList(findings: readonly Finding[]): string {
  const named = findings.slice(0, MAX_LISTED).map((entry) => gistOf(findingLine(entry), 160));
  const more = findings.length - MAX_LISTED;
  return [...named, ...(more > 0 ? [`and ${more} more`] : [])]
    .map((line) => `\n- ${line}`)
    .join('');
}
