import type { Command } from 'commander';
import { subcommand, withBoard, type CommonFlags } from '../command.ts';
import { printResult } from '../output/print.ts';
import { pluralize, oneLine } from '../output/terminal.ts';

/** `vibe sync`. */
export function syncCommand(): Command {
  const command = subcommand('sync', 'share the board through git', [
    'vibe sync    commits the files in .vibe, and nothing else',
    'vibe sync    with boardBranch set: fetches, merges, commits and pushes that branch',
  ]);
  return command.action(() => {
    const flags = command.optsWithGlobals<CommonFlags>();
    return withBoard(flags, async (board, local) => {
      const { syncBoard } = await import('@vibe/local/sync');
      const { notices: settled = [] } = await board.settlePullRequests({});
      const synced = await syncBoard(local);
      const notices = [
        ...settled.filter(({ code }) => code === 'PULL_REQUEST_LANDED'),
        ...(synced.notices ?? []),
      ];
      await printResult(
        { ...synced, ...(notices.length > 0 && { notices }) },
        flags.json,
        (result) => {
          const { restored, received, commit, branch, pushed } = result;
          const sentences = [
            restored.length > 0 &&
              `Put back what was missing from ${pluralize(restored.length, 'file')}.`,
            received > 0 && `Received ${pluralize(received, 'event')}.`,
            commit && `Committed ${commit.slice(0, 7)}${branch ? ` on ${branch}` : ''}.`,
            pushed && 'Pushed.',
          ];
          return sentences.filter(Boolean).join(' ') || 'Nothing is new.';
        },
      );
    });
  });
}

/** `vibe doctor`. */
export function doctorCommand(): Command {
  const command = subcommand('doctor', 'check the board for damage; exits 1 if there is any', [
    'vibe doctor          also serves as a pre-commit hook',
    'vibe doctor --fix',
    'vibe doctor --send-test',
  ]);
  return command
    .option('--fix', 'repair what can be repaired, without losing data')
    .option('--send-test', 'send a test message to every chat channel')
    .action(() => {
      const flags = command.optsWithGlobals<CommonFlags & { fix?: boolean; sendTest?: boolean }>();
      return withBoard(flags, async (board, { chat }) => {
        const sentTo = flags.sendTest ? await chat.test() : undefined;
        const result = { ...(await board.checkBoard({ fix: flags.fix })), sentTo };
        await printResult(result, flags.json, ({ fixed }) =>
          [
            ...fixed.map(oneLine),
            ...(sentTo ? [`The test message reached ${sentTo.join(', ')}.`] : []),
            'The board is sound.',
          ].join('\n'),
        );
      });
    });
}
