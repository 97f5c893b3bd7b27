// Events pushed to a team's board were written in a copy, where its roles were not enforced.
import type { TaskEvent } from '../events/event.ts';
import { orderEvents, type EventLine } from '../events/lines.ts';
import { Refusal } from '../refusal.ts';
import { inputTerm, remedyOf } from '../remedy.ts';
import type { ResumePoint } from '../workflow/engine/engine.ts';
import type { Run } from '../workflow/engine/run.ts';

/** The ids of a task's pushed events. */
type Pushed = { has(id: string): boolean };

/** The events since a run was last moved on this board that were pushed, and bear on it. */
function pushedSince(run: Pick<Run, 'id'>, events: readonly TaskEvent[], pushed: Pushed) {
  const own = orderEvents(events).filter(
    (event) => event.run?.id === run.id || event.move?.answer !== undefined,
  );
  const last = own.findLastIndex((event) => event.run && !pushed.has(event.id));
  return own.slice(last + 1).filter(({ id }) => pushed.has(id));
}

/** Whether a run's current state comes from pushed events, so that it must not be continued automatically. */
export function dependsOnPushedEvents(
  run: Pick<Run, 'id'>,
  events: readonly TaskEvent[],
  pushed: Pushed,
): boolean {
  return pushedSince(run, events, pushed).length > 0;
}

/** Refuses to resume a run past an approval that came, or may have been passed, by a push. */
export function checkApprovedHere(
  run: Run,
  from: ResumePoint,
  events: readonly TaskEvent[],
  pushed: Pushed,
): void {
  const since = pushedSince(run, events, pushed);
  const gated = run.definition.steps.some(({ kind }) => kind === 'approval');
  const answered = since.some(({ move }) => move?.answer !== undefined);
  if (from === 'start' || !gated || !answered) return;
  const fromStart = inputTerm(`vibe resume ${run.taskId} --from start`, 'from', 'start');
  throw new Refusal(
    'HUMAN_REQUIRED',
    "This run's question was answered in a copy of the board and pushed, which approves nothing.",
    remedyOf`Resume the run with ${fromStart}, and answer here when it asks again.`,
  );
}

/** How far ahead of the server an event may be dated: more than a wrong time zone can explain. */
export const MAX_CLOCK_AHEAD_MS = 24 * 60 * 60 * 1000;

/** Refuses events from far in the future, which would outrank every write until then. */
export function checkClocks(id: string, lines: readonly EventLine[], now: number): void {
  const timeOf = ({ event }: EventLine): number => Math.max(event.clock, Date.parse(event.at));
  const ahead = lines.find((line) => timeOf(line) > now + MAX_CLOCK_AHEAD_MS);
  if (!ahead) return;
  throw new Refusal(
    'CLOCK_AHEAD',
    `The event ${ahead.event.id} of ${id} is dated ${new Date(timeOf(ahead)).toISOString()}, more than a day ahead of the server.`,
    `Set the clock of the machine that wrote it. To push the rest, run vibe push --skip ${id}.`,
  );
}
