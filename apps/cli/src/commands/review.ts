import { Option, type Command } from 'commander';
import { Refusal } from '@vibe/core/internal';
import {
  agentOf,
  repeatableOption,
  singleOption,
  subcommand,
  withRunner,
  type CommonFlags,
} from '../command.ts';
import { agentOption } from './run.ts';

/** The actions of `vibe review <id>`, each with its help text. */
const ACTIONS = {
  diff: 'print its whole diff',
  accept: 'check its hand-in merged with the base, merge it, and mark it done',
  handIn: 'check what has changed since its hand-in, and hand that in too',
  requestChanges: 'send it back to todo; the next run goes on with its branch',
  update: 'have an agent update its branch from the base',
  preview: 'serve the app from its hand-in until Ctrl+C',
};

/** The name of an action of `vibe review <id>`. */
export type Action = keyof typeof ACTIONS;

/** The actions that each further flag goes with. */
const ACTIONS_BY_FLAG = {
  how: ['accept'],
  into: ['accept'],
  waiveChecks: ['accept'],
  comment: ['requestChanges'],
  line: ['requestChanges'],
  workflow: ['update'],
  agent: ['update'],
  dryRun: ['accept', 'requestChanges'],
} satisfies Record<string, Action[]>;

/** The flags of `vibe review`. */
export type Flags = CommonFlags &
  Partial<Record<Action | 'list' | 'dryRun', boolean>> &
  Partial<Record<'how' | 'into' | 'waiveChecks' | 'comment' | 'workflow' | 'agent', string>> & {
    line?: string[];
  };

const flagName = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

function actionOf(id: string | undefined, flags: Flags): Action | undefined {
  const refuse = (cause: string, remedy: string): never => {
    throw new Refusal('E_USAGE', cause, remedy);
  };
  const [action, another] = (Object.keys(ACTIONS) as Action[]).filter((name) => flags[name]);
  if (action && another)
    refuse(
      `${flagName(action)} and ${flagName(another)} don't go together.`,
      'Give just one of them.',
    );
  if (action && !id)
    refuse(`${flagName(action)} needs a task.`, `Run vibe review <id> ${flagName(action)}.`);
  if (flags.list && id) refuse('--list is for the whole queue.', 'Leave out the id, or --list.');
  for (const [name, actions] of Object.entries(ACTIONS_BY_FLAG) as [
    keyof typeof ACTIONS_BY_FLAG,
    Action[],
  ][]) {
    if (flags[name] === undefined || (action && actions.includes(action))) continue;
    const needed = actions.map(flagName).join(' or ');
    const remedy = action ? 'Leave it out.' : `Add ${needed}, or leave it out.`;
    refuse(`${flagName(name)} applies only with ${needed}.`, remedy);
  }
  return action;
}

/** `vibe review`. */
export function reviewCommand(): Command {
  const command = subcommand('review', 'go through what needs a person, or decide on one task', [
    'vibe review                 in a terminal, walks the queue; elsewhere, lists it',
    'vibe review 4k7m            shows its handoff, evidence and changed files',
    'vibe review 4k7m --accept --how squash',
    'vibe review 4k7m --request-changes --line "src/login.ts:42: Keep the query too"',
  ]);
  command.argument('[id]', 'the task').option('--list', 'list the queue, and ask nothing');
  for (const [name, description] of Object.entries(ACTIONS))
    command.addOption(new Option(flagName(name), description));
  return command
    .addOption(singleOption('--how <way>', 'merge, squash, pr or none; else the accept setting'))
    .addOption(singleOption('--into <branch>', "merge into this, not the task's base"))
    .addOption(singleOption('--waive-checks <why>', 'merge without running the checks'))
    .addOption(singleOption('--comment <text>', 'what to change; - reads stdin'))
    .addOption(
      repeatableOption('--line <file:line: text>', 'what to change on one line; repeat for more'),
    )
    .addOption(singleOption('--workflow <name>', 'the workflow that updates it; else solo'))
    .addOption(agentOption())
    .option('--dry-run', 'try the merge without the checks, and change nothing')
    .action((id: string | undefined) => {
      const flags = command.optsWithGlobals<Flags>();
      const action = actionOf(id, flags);
      return withRunner(flags, async (board) => {
        if (id)
          return (await import('../review/actions.ts')).RUN[action ?? 'show'](board, id, flags);
        const isInteractive =
          process.stdin.isTTY && process.stdout.isTTY && !flags.json && !flags.list;
        const { listQueue, walkQueue } = await import('../review/queue.ts');
        return isInteractive && !agentOf(flags) ? walkQueue(board) : listQueue(board, flags.json);
      });
    });
}
