import { canResumeUnattended, type Named, type Round, type Task } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { operation } from '../../operation.ts';
import { Neighbours } from '../../views/family.ts';
import { withLiveOutcome } from '../../views/run-view.ts';
import { mayAutoResume } from './runs.ts';

const nameOf = ({ id, title, workspace }: Named): Named => ({ id, title, workspace });

/** Lists the runs that a round can resume, and the tasks that it can't take. It is for the schedule alone. */
export const surveyUnattended = operation({
  description: 'List the unattended runs that can go on, and the tasks that are held up.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({}),
  gather: (_input, clone) => ({ facts: { goneRuns: clone.team?.goneRuns() } }),
  run: (_input, call) =>
    call.read(async (view) => {
      const resumable: Task[] = [];
      const withheld: Round['withheld'] = [];
      for (const task of await view.find({ unattended: true, open: true, order: 'claim' })) {
        const run = withLiveOutcome(task.run, call);
        const canResume =
          canResumeUnattended(run) &&
          call.runnerOf(run.id) === 'gone' &&
          (await mayAutoResume(view, task.id, run, call));
        if (!canResume && task.status !== 'todo') continue;
        if (!(await call.hasConsent(view, task.id))) withheld.push(nameOf(task));
        else if (canResume) resumable.push(task);
      }
      const inReview = await view.find({ status: 'review', order: 'urgency' });
      const neighbours = await Neighbours.of(view, inReview);
      const stuck: Round['stuck'] = inReview.flatMap((behind) =>
        [
          ...neighbours.pointingAt(behind.id, 'blockedBy'),
          ...neighbours.existing(behind.parent ? [behind.parent] : []),
        ]
          .filter(({ status }) => status === 'todo')
          .map((task) => ({ ...nameOf(task), behind: nameOf(behind) })),
      );
      return { resumable, withheld, stuck };
    }),
});
