import type { EvidenceResult, TaskDetail } from '@vibe/api';
import { unmetGates, type Config, type RefusalCode, type Verdict } from '@vibe/core/internal';

/** What a person has filled in for a move to review. */
export interface Answers {
  comment: string;
  commitMessage: string;
  branch: string;
  /** Null takes the old verdict off. */
  verdict?: Verdict | null;
  verdictReason: string;
  report: string;
  /** The reason, once a person has chosen to waive the checks. */
  waiveChecks?: string;
}

/** The answers before anything is typed. */
export const NO_ANSWERS: Answers = {
  comment: '',
  commitMessage: '',
  branch: '',
  verdictReason: '',
  report: '',
};

/** The name under which a report is attached. */
export const REPORT_NAME = 'report.md';

/** What the server has said of a task's work, as far as the gates look at it. */
export interface KnownWork {
  evidence?: EvidenceResult;
  changesCode?: boolean;
}

/** The gates that would refuse the task's move to review with these answers. */
export function unmetGateCodes(
  task: TaskDetail,
  answers: Answers,
  config: Config,
  { evidence, changesCode }: KnownWork = {},
): RefusalCode[] {
  const report = answers.report.trim() ? [{ name: REPORT_NAME, size: 0, file: '' }] : [];
  const after = {
    ...task,
    branch: answers.branch.trim() || task.branch,
    verdict: answers.verdict === undefined ? task.verdict : answers.verdict,
    attachments: [...task.attachments, ...report],
  };
  // Only git knows which trees are fresh, so until the server has said, none is.
  const freshTrees = (evidence?.checks ?? []).flatMap(
    (check) => (check.state !== 'stale' && check.evidence?.tree) || [],
  );
  const input = { task: after, given: answers, config, freshTrees, changesCode };
  return unmetGates(input).map(({ code }) => code);
}

/** Whether the gates let this task have a verdict at all. */
export function takesVerdict(task: TaskDetail, config: Config): boolean {
  const unmet = unmetGateCodes(task, { ...NO_ANSWERS, verdict: 'pass' }, config);
  return !unmet.includes('RESEARCH_VERIFY_NOT_ALLOWED');
}

/** Whether the gates want a reason with this verdict. */
export function needsReason(
  task: TaskDetail,
  verdict: Answers['verdict'],
  config: Config,
): boolean {
  return unmetGateCodes(task, { ...NO_ANSWERS, verdict }, config).includes(
    'VERIFY_REASON_REQUIRED',
  );
}
