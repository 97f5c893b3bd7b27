import path from 'node:path';
import { Option, type Command } from 'commander';
import { Refusal } from '@vibe/core/internal';
import { namedAgentOf, subcommand, withBoard, type CommonFlags } from '../command.ts';
import { onStopSignal } from '../signals.ts';

const WATCHDOG_MS = 5 * 60_000;

/** `vibe mcp`. */
export function mcpCommand(): Command {
  const command = subcommand('mcp', 'serve the board to an MCP client on stdin and stdout', [
    'vibe mcp --project .',
    'vibe mcp --global',
    'vibe mcp --global --compat relay',
  ]);
  command.addOption(
    new Option('--compat <tool>', "offer the operations under another tool's names").choices([
      'relay',
    ]),
  );
  return command.action(() => {
    const flags = command.optsWithGlobals<CommonFlags & { compat?: 'relay' }>();
    // Clients start servers in all sorts of folders, so the current one is never assumed.
    if (flags.project === undefined && !flags.global) {
      const remedy = 'Add --project <dir>, or --global for your personal board.';
      throw new Refusal('E_USAGE', 'An MCP server serves one board, and none is named.', remedy);
    }
    return withBoard(flags, async (board, local) => {
      const { root, personal, repo } = local.location;
      if (!personal && !repo && path.dirname(root) === root) {
        const remedy = "Give --project your project's full path.";
        throw new Refusal('E_USAGE', `${root} is the top of the disk, not a project.`, remedy);
      }
      local.config();
      const { serveStdio } = await import('@vibe/mcp');
      local.chat.attend();
      // While they are watched, the files need not be scanned for each call.
      if (!local.online) local.store.watch(() => {});
      // This server ends with its conversation, so it starts no round. But it may be the only
      // process left to notice that one is overdue.
      const watchdog = setInterval(() => {
        if (local.files.has('schedule')) board.watchSchedule({}).catch(() => {});
      }, WATCHDOG_MS);
      await Promise.race([
        serveStdio(local, namedAgentOf(flags), flags.compat),
        new Promise<void>(onStopSignal),
      ]);
      clearInterval(watchdog);
      process.stdin.destroy();
    });
  });
}
