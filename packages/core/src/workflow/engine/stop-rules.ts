// The rules that stop a loop when another round is of no use.
import type { Loop } from '../definition/workflow.ts';
import { keyOf, saysFixed } from '../quality/findings.ts';
import type { Handoff } from './run.ts';

/** The findings of each failure in turn, by their ids. */
type Rounds = string[][];

/** How often one finding may send the work back before it goes to a higher role. */
const MAX_REPEATS = 3;

/** The ids of a failure's open findings. A failure with none is identified by its summary. */
function idsOf({ findings = [], summary }: Handoff): string[] {
  const open = findings.filter((finding) => !saysFixed(finding));
  if (open.length === 0) return [keyOf({ text: summary })];
  return open.map((finding) => finding.id ?? keyOf(finding));
}

const without = (ids: string[] = [], others: string[] = []): string[] =>
  ids.filter((id) => !others.includes(id));

/** Whether a round brought more findings that were never seen before than it was rid of. */
function losesGround(rounds: Rounds, index: number): boolean {
  const fresh = without(rounds[index], rounds.slice(0, index).flat());
  return index > 0 && fresh.length > without(rounds[index - 1], rounds[index]).length;
}

const RULES: Record<Loop['stopWhen'][number], (rounds: Rounds) => string | false> = {
  same_findings(rounds) {
    const [before, last] = rounds.slice(-2);
    const same = last && before?.length === last.length && without(last, before).length === 0;
    return Boolean(same) && 'two rounds gave the same findings';
  },
  failures_rise(rounds) {
    const counts = rounds.slice(-4).map(({ length }) => length);
    const rises =
      counts.length === 4 && counts.every((count, index) => count > (counts[index - 1] ?? 0));
    return rises && `failures rose three rounds running (${counts.join(', ')})`;
  },
  new_outnumber_fixed: (rounds) =>
    losesGround(rounds, rounds.length - 1) &&
    losesGround(rounds, rounds.length - 2) &&
    'new findings outnumbered fixed ones two rounds running',
};

/** Why a loop stops after these failures, if it does. */
export function whyLoopStops(
  { name, maxRounds, stopWhen }: Loop,
  failures: readonly Handoff[],
): string | undefined {
  const rounds = failures.map(idsOf);
  const why =
    stopWhen.map((rule) => RULES[rule](rounds)).find(Boolean) ||
    (rounds.length >= maxRounds &&
      `it has had ${rounds.length} rounds, and its limit is ${maxRounds}`);
  return why ? `The loop ${name} stopped: ${why}.` : undefined;
}

/** The reason to escalate, if the last of `failures` has a finding that keeps coming back. */
export function whyFindingRepeats(failures: readonly Handoff[]): string | undefined {
  const rounds = failures.map(idsOf);
  for (const id of rounds.at(-1) ?? []) {
    const repeats = rounds.filter((ids) => ids.includes(id)).length;
    if (repeats >= MAX_REPEATS)
      return `The same finding${/^F\d+$/.test(id) ? `, ${id},` : ''} has failed ${repeats} times.`;
  }
  return undefined;
}
