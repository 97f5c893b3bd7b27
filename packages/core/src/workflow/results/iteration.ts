// A run as a person follows it: stages, documents, decisions and findings.
import { hasParts, type TaskEvent } from '../../events/event.ts';
import { orderEvents } from '../../events/lines.ts';
import { stagesOf, type Stage } from '../definition/stages.ts';
import { fails } from '../definition/workflow.ts';
import type { ChildTask, Run, TestCounts } from '../engine/run.ts';
import { Ledger, type Severity, type TrackedFinding } from '../quality/findings.ts';
import { passRateOf } from '../quality/quality.ts';
import { splitOf } from './child-tasks.ts';
import { decisionLogOf, type LoggedDecision } from './decision-log.ts';
import { documentsOf, type RunDocument } from './documents.ts';

/** A run from its start or a failure, up to the next failure or the present. */
export interface IterationRound {
  /** From 1. */
  number: number;
  /** The step whose failure ended this round. Null for the last round, unless that failed too. */
  failedAt: string | null;
  /** How many findings of each severity were open at its end. */
  findings: Record<Severity, number>;
  /** The round's last test counts, with `passRate` from 0 to 100. Null if nothing counted them. */
  tests: (TestCounts & { passRate: number }) | null;
}

/** All that the board draws of a run. */
export interface Iteration {
  runId: string;
  workflow: string;
  outcome: Run['outcome'];
  /** The step that the run is at, or ended at. */
  step: string;
  stages: Stage[];
  documents: RunDocument[];
  decisions: LoggedDecision[];
  findings: TrackedFinding[];
  rounds: IterationRound[];
  /** The child tasks of its latest design, in the order in which they are developed. */
  tasks: ChildTask[];
  /** The pass rate that the workflow's quality gate requires, if it has one. */
  minPassRate: number | null;
}

function roundsOf({ definition, steps }: Run): IterationRound[] {
  const ledger = new Ledger({ definition, steps: [] });
  const rounds: IterationRound[] = [];
  for (const handoff of steps) {
    const number = ledger.round;
    ledger.take(handoff);
    const { role, decision, problem, tests } = handoff;
    const findings = { P0: 0, P1: 0, P2: 0, P3: 0 };
    for (const { severity } of ledger.open()) findings[severity] += 1;
    rounds[number - 1] = {
      number,
      failedAt: fails(decision) ? role : null,
      findings,
      tests:
        tests && !problem
          ? { ...tests, passRate: passRateOf(tests) }
          : (rounds[number - 1]?.tests ?? null),
    };
  }
  return rounds;
}

/** The events from a run's first record to the next run's, without the records that did not count. */
function eventsDuring({ id }: Run, events: readonly TaskEvent[]): TaskEvent[] {
  const ordered = orderEvents(events).filter(hasParts);
  const later = ordered.slice(ordered.findIndex(({ run }) => run?.id === id));
  const next = later.findIndex(({ run }) => run?.plan && run.id !== id);
  let seq = 0;
  return later.slice(0, next < 0 ? undefined : next).filter(({ run }) => {
    if (!run) return true;
    if (run.id !== id || run.seq <= seq) return false;
    seq = run.seq;
    return true;
  });
}

/** Describes a run, from the events of its task. */
export function iterationOf(run: Run, events: readonly TaskEvent[]): Iteration {
  const during = eventsDuring(run, events);
  return {
    runId: run.id,
    workflow: run.workflow,
    outcome: run.outcome,
    step: run.role,
    stages: stagesOf(run),
    documents: documentsOf(run, during),
    decisions: decisionLogOf(run, during),
    findings: new Ledger(run).findings,
    rounds: roundsOf(run),
    tasks: splitOf(run).tasks,
    minPassRate: run.definition.steps.find(({ kind }) => kind === 'quality')?.minPassRate ?? null,
  };
}
