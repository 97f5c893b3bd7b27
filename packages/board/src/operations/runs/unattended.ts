import { isUnfinished, type Named, type Round, type Task } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { operation } from '../../operation.ts';
import { Neighbours } from '../../views/family.ts';
import { withLiveOutcome } from '../../views/run-view.ts';
import { mayGoOnUnasked } from './runs.ts';

const named = ({ id, title, workspace }: Named): Named => ({ id, title, workspace });

/** Finds what a round goes on with, and what it can't take. It is for the schedule alone. */
export const surveyUnattended = operation({
  description: 'List the unattended runs that can go on, and the tasks that are held up.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({}),
  gather: (_input, clone) => ({ facts: { goneRuns: clone.team?.goneRuns() } }),
  run: (_input, call) =>
    call.read(async (view) => {
      const [resumable, withheld]: [Task[], Round['withheld']] = [[], []];
      for (const task of await view.find({ unattended: true, open: true, order: 'claim' })) {
        const run = withLiveOutcome(task.run, call);
        const goesOn =
          isUnfinished(run) &&
          (run.outcome === 'interrupted' || run.answer !== null) &&
          run.mode !== 'guided' &&
          call.runnerOf(run.id) === 'gone' &&
          (await mayGoOnUnasked(view, task.id, run, call));
        if (!goesOn && task.status !== 'todo') continue;
        if (!(await call.hasConsent(view, task.id))) withheld.push(named(task));
        else if (goesOn) resumable.push(task);
      }
      const inReview = await view.find({ status: 'review', order: 'urgency' });
      const near = await Neighbours.of(view, inReview);
      const stuck: Round['stuck'] = inReview.flatMap((behind) =>
        [
          ...near.pointingAt(behind.id, 'blockedBy'),
          ...near.living(behind.parent ? [behind.parent] : []),
        ]
          .filter(({ status }) => status === 'todo')
          .map((task) => ({ ...named(task), behind: named(behind) })),
      );
      return { resumable, withheld, stuck };
    }),
});
