import { Refusal } from '@vibe/core';
import type { Call } from '../call.ts';
import { operation, type Operation } from '../operation.ts';
import type { RunnerInput, RunnerOutputs } from '../runner.ts';
import { runnerInputs } from './runner-inputs.ts';

type Name = keyof RunnerOutputs;

/** Has the machine's runner carry out one of its operations. */
export async function askRunner<N extends Name>(
  name: N,
  input: RunnerInput<N>,
  call: Call,
): Promise<RunnerOutputs[N]> {
  if (call.parts.runner) return (await call.parts.runner())[name](input, call);
  const remedy = 'Use the vibe command in the project.';
  throw new Refusal(
    'E_BACKEND_UNAVAILABLE',
    'This board was opened with nothing to run commands.',
    remedy,
  );
}

function delegated<N extends Name>(name: N, description: string) {
  type Input = ReturnType<(typeof runnerInputs)[N]>;
  const definition: Operation<Input, RunnerOutputs[N]> = {
    description,
    input: runnerInputs[name] as () => Input,
    run: (input, call) => askRunner(name, input, call),
  };
  return operation(definition);
}

/** The operations that need a machine: its commands, agents, worktrees and local files. */
export const runnerOperations = {
  runChecks: delegated(
    'runChecks',
    "Run the project's checks for a task, and record the evidence that review needs. If pending, call again.",
  ),
  readCheckOutput: delegated('readCheckOutput', "Get the end of a check's output."),
  verifyTask: delegated(
    'verifyTask',
    "Look at a task's element in a real browser, and attach its picture. It gives evidence; the verdict is yours.",
  ),
  saveSignIn: delegated('saveSignIn', 'Keep a sign-in on this machine, for pages that need one.'),
  listWorkflows: delegated('listWorkflows', 'List the workflows and agents that a run can use.'),
  getWorkflow: delegated('getWorkflow', 'Get a workflow with its text, or all of its problems.'),
  ejectWorkflow: delegated(
    'ejectWorkflow',
    "Copy a built-in workflow to the board's folder, for editing.",
  ),
  startRun: delegated('startRun', 'Start a workflow on a task.'),
  runReadyTasks: delegated(
    'runReadyTasks',
    'Resume the answered runs, and run each ready task once.',
  ),
  resumeRun: delegated('resumeRun', 'Go on with a run that was interrupted or has been answered.'),
  abortRun: delegated('abortRun', "End a task's run. Its work stays on its branch."),
  submitStep: delegated(
    'submitStep',
    "Give a guided run the current role's answer, and get the next prompt. If pending, call again.",
  ),
  runRole: delegated('runRole', 'Ask one role, in place, with no task and no gate.'),
  getDiff: delegated('getDiff', "List the files that a task's hand-in changes."),
  getFileDiff: delegated('getFileDiff', "Get the patch of one file of a task's work."),
  acceptTask: delegated(
    'acceptTask',
    'Accept a task in review: check its hand-in merged with its base, merge it, and mark it done. If pending, call again.',
  ),
  handInAgain: delegated(
    'handInAgain',
    'Check what a task in review has gained since its hand-in, and hand that in too. If pending, call again.',
  ),
  updateBranch: delegated(
    'updateBranch',
    "Start a run that brings a task's branch up to date with its base.",
  ),
  settlePullRequests: delegated(
    'settlePullRequests',
    'Fetch, and mark done the tasks whose pull request has reached its base.',
  ),
  openPreview: delegated(
    'openPreview',
    "Serve the app from a task's branch. If pending, call again.",
  ),
  closePreview: delegated('closePreview', "Stop serving a task's app."),
  listPreviews: delegated('listPreviews', 'List the apps that are being served.'),
  getSchedule: delegated('getSchedule', 'Get the schedule, its next time and its last round.'),
  updateSchedule: delegated('updateSchedule', "Change some of the schedule's values, at once."),
  runRound: delegated('runRound', 'Do one round of the schedule now.'),
  watchSchedule: delegated('watchSchedule', 'Say so in chat if a round is overdue.'),
  readTranscript: delegated(
    'readTranscript',
    'Get what has been said and done in a run on this machine.',
  ),
};
