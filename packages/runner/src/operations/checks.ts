import type { Caller, Preview, Runner, TaskResult } from '@vibe/board/internal';
import { Refusal } from '@vibe/core/internal';
import { checkTask } from '../checks/check-task.ts';
import { readLog } from '../checks/logs.ts';
import { Jobs } from '../jobs.ts';
import { saveSignIn, verifyTask } from '../page/verify-task.ts';
import type { OpenPreview } from '../page/page-url.ts';
import type { Shared } from './shared.ts';

/** The operations that gather evidence. */
export function checkOperations(
  shared: Shared,
): Pick<Runner, 'runChecks' | 'readCheckOutput' | 'verifyTask' | 'saveSignIn'> {
  const { machine, places, signal, track, openings, unlessStopped, taskOf, placeOf } = shared;
  const checks = new Jobs<TaskResult>();
  return {
    async runChecks({ id, branch, timeoutSec, dryRun }, caller) {
      const task = await taskOf(id);
      const check = (asker: Caller) =>
        track(
          checkTask(places.working(task).machine, task, { branch, dryRun, signal }, asker),
        ).catch(unlessStopped);
      const result = await (dryRun
        ? check(caller)
        : checks.join(task.id, timeoutSec, caller, check));
      if ('pending' in result) return result;
      // The code may have changed while a finished result waited to be picked up.
      const { state, checks: standings } = await machine.board.as().getEvidence({ id });
      return { ...result, state, checks: standings };
    },
    async readCheckOutput({ log }) {
      const output = readLog(machine, log);
      if (output !== null) return { output };
      throw new Refusal(
        'E_NOT_FOUND',
        'That output is not on this machine.',
        'Run vibe check (MCP: run_checks) here.',
      );
    },
    async verifyTask(input, caller) {
      const place = await placeOf(input.id);
      const open: OpenPreview = async (task) => {
        // With no time limit, the answer is never that it is pending.
        return (await openings.join(task.id, 0, caller, () =>
          place.previews.open(task),
        )) as Preview;
      };
      return track(verifyTask(place.machine, input, signal, caller, open)).catch(unlessStopped);
    },
    saveSignIn: (input) => track(saveSignIn(machine, input, signal)),
  };
}
