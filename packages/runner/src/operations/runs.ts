import type { Caller, Runner, RunnerInput, RunResult } from '@vibe/board/internal';
import { mermaidOf, readAnswer, Refusal, type Answer } from '@vibe/core/internal';
import { listAgents } from '../agents/index.ts';
import { Jobs } from '../jobs.ts';
import { told } from '../run/conductor.ts';
import { runRole } from '../run/lone-role.ts';
import { planRun, targetOf } from '../run/plan.ts';
import { runReadyTasks } from '../run/ready-tasks.ts';
import { RunFolder } from '../run/run-folder.ts';
import { ejectWorkflow } from '../workflows/eject.ts';
import { listWorkflows, validWorkflow } from '../workflows/shelf.ts';
import type { Shared } from './shared.ts';

function submittedBy(input: RunnerInput<'submitStep'>): Answer | undefined {
  const { id: _id, step: _step, timeoutSec: _sec, dryRun: _dryRun, answer, ...parts } = input;
  const [{ decision, summary }, fields] = [parts, JSON.stringify(parts)];
  if (answer && fields !== '{}') {
    throw new Refusal(
      'E_USAGE',
      'The answer is given both whole and in parts.',
      'Give either --answer (MCP: answer), or --decision with its fields.',
    );
  }
  if (answer) return readAnswer(answer);
  return fields === '{}' ? undefined : readAnswer(decision ? fields : (summary ?? ''));
}

/** The operations on workflows and their runs. */
export function runOperations(
  shared: Shared,
): Pick<
  Runner,
  | 'listWorkflows'
  | 'getWorkflow'
  | 'ejectWorkflow'
  | 'startRun'
  | 'runReadyTasks'
  | 'resumeRun'
  | 'abortRun'
  | 'submitStep'
  | 'runRole'
  | 'readTranscript'
> {
  const { machine, places, signal, track, conducting, placeOf, workingOn } = shared;
  const steps = new Jobs<RunResult>();
  return {
    async listWorkflows({ id }) {
      const there = (await placeOf(id)).machine;
      return { workflows: listWorkflows(there), agents: listAgents(there.config(), there.root) };
    },
    async getWorkflow({ name }) {
      const found = validWorkflow(places.at(process.cwd()).machine, name);
      return { ...found, mermaid: mermaidOf(found.workflow) };
    },
    ejectWorkflow: async (input) => ejectWorkflow(machine, input),

    async startRun({ id, text, type, priority, workspace, follow, ...input }, caller) {
      const { machine: there, conductor } = id ? await workingOn(id) : places.starting(workspace);
      const target = targetOf({
        id,
        text,
        type,
        priority,
        workspace: id ? workspace : (there.workspace ?? workspace),
      });
      const plan = await planRun(there, input, caller);
      if (input.wait) machine.attendChat();
      return conducting(follow || input.guided, (more) =>
        conductor.begin(target, plan, { ...input, ...more }, caller),
      );
    },
    runReadyTasks: (input, caller) => track(runReadyTasks(machine, places, input, caller)),
    async resumeRun({ id, follow, ...input }, caller) {
      const { conductor } = await workingOn(id);
      if (input.wait) machine.attendChat();
      return conducting(follow, (more) =>
        conductor.resume(id, { ...input, ...more, scheduled: false }, caller),
      );
    },
    abortRun: async ({ id, ...manner }, caller) =>
      track((await placeOf(id)).conductor.abort(id, manner, caller)),

    async submitStep(input, caller) {
      const [answer, { dryRun }] = [submittedBy(input), input];
      const { taskId, mode } = (await machine.board.as().getRun({ id: input.id })).run;
      if (mode !== 'guided') {
        const remedy = `Print your answer, and Vibe takes it. To go on with the run, use vibe resume ${taskId}.`;
        throw new Refusal('E_USAGE', "This task's run is not guided.", remedy);
      }
      const { conductor } = await workingOn(taskId);
      const submitted = answer && { answer, number: input.step };
      const submit = (asker: Caller) =>
        track(conductor.resume(taskId, { submitted, dryRun }, asker)).then(told);
      return dryRun ? submit(caller) : steps.join(taskId, input.timeoutSec, caller, submit);
    },
    runRole: async (input, caller) =>
      track(runRole(places.starting(undefined).machine, input, signal, caller)),
    async readTranscript({ runId, cursor = 0 }) {
      return /^[0-9a-z]+$/.test(runId)
        ? new RunFolder(machine, runId).read(cursor)
        : { entries: [], cursor };
    },
  };
}
