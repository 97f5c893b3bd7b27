import type { Command } from 'commander';
import type { Board, ChatStatus } from '@vibe/board/internal';
import { Refusal, shortId } from '@vibe/core/internal';
import type { LocalBoard } from '@vibe/local';
import {
  agentOf,
  repeated,
  single,
  subcommand,
  withBoard,
  withSubcommands,
  type CommonFlags,
} from '../command.ts';
import { longText } from '../input.ts';
import { printResult } from '../output/print.ts';
import { table } from '../output/table.ts';
import { oneLine } from '../output/terminal.ts';

async function standingText({ channels, undelivered }: ChatStatus): Promise<string> {
  if (channels.length === 0)
    return 'No channel is set up, so nothing is sent. See vibe notify add --help.';
  const hearing = (listening: boolean | undefined): string =>
    listening === undefined
      ? 'sends'
      : listening
        ? 'sends, and hears replies'
        : 'sends; hears replies only while a server or a wait runs';
  return [
    await table(channels.map(({ name, kind, listening }) => [name, kind, hearing(listening)])),
    ...channels.flatMap(({ name, problem }) => (problem ? `${name}: ${oneLine(problem)}` : [])),
    ...undelivered.map(
      ({ taskId, channel }) => `The question of ${shortId(taskId)} has not reached ${channel}.`,
    ),
  ].join('\n');
}

/** Changes the channels, and shows how they then stand. Whoever sets them decides who may answer. */
function changing(
  flags: CommonFlags,
  change: (local: LocalBoard) => Promise<unknown>,
  after = '',
): Promise<void> {
  if (agentOf(flags)) {
    const remedy = 'Ask for it with vibe ask (MCP: request_decision).';
    throw new Refusal('HUMAN_REQUIRED', 'Only a person sets up a channel.', remedy);
  }
  return withBoard(flags, async (board, local) => {
    await change(local);
    await local.chat.tell();
    await show(board, flags, after);
  });
}

async function show(board: Board, { json }: CommonFlags, after = ''): Promise<void> {
  await printResult(
    await board.getChat({}),
    json,
    async (standing) => (await standingText(standing)) + after,
  );
}

function addSubcommand(): Command {
  const command = subcommand('add', 'add a channel, or replace the one of that name', [
    'vibe notify add dingtalk-app --client-id ding123 --client-secret - --sender 0123456',
    'vibe notify add dingtalk --url - --secret "$ROBOT_SECRET"',
    'vibe notify add slack --url "$SLACK_HOOK"',
    'vibe notify add webhook --url https://hooks.example.com/vibe --secret -',
  ]);
  return command
    .argument('<kind>', 'dingtalk-app (hears replies too), dingtalk, slack or webhook')
    .addOption(single('--name <name>', 'its kind unless given'))
    .addOption(
      single(
        '--url <url>',
        "the robot's or webhook's address; - reads this or a secret from stdin",
      ),
    )
    .addOption(single('--secret <secret>', 'signs each request'))
    .addOption(single('--keyword <word>', 'dingtalk: a word that the robot wants in each message'))
    .addOption(single('--client-id <id>', "dingtalk-app: the app's"))
    .addOption(single('--client-secret <secret>', "dingtalk-app: the app's"))
    .addOption(
      repeated('--sender <user id>', 'dingtalk-app: someone who may answer; repeat for more'),
    )
    .addOption(
      single('--conversation-id <id>', 'dingtalk-app: post in this group, not to each sender'),
    )
    .addOption(single('--robot-code <code>', 'dingtalk-app: the client id unless given'))
    .addOption(single('--api-url <url>', 'dingtalk-app: https://api.dingtalk.com unless given'))
    .action((kind: string) => {
      const {
        json: _json,
        global: _global,
        project: _project,
        offline: _offline,
        as: _as,
        sender: senders,
        ...typed
      } = command.opts();
      const flags = command.optsWithGlobals<CommonFlags>();
      const add = async ({ chat }: LocalBoard): Promise<string> => {
        const values: Record<string, string | string[]> = { senders };
        for (const [key, value] of Object.entries<string>(typed))
          values[key] = await longText(key, value);
        return chat.add(kind, values);
      };
      return changing(
        flags,
        add,
        `\n\nTo try it: vibe doctor --send-test${flags.global ? ' --global' : ''}`,
      );
    });
}

function removeSubcommand(): Command {
  const command = subcommand('remove', 'remove a channel', ['vibe notify remove slack']);
  return command
    .argument('<name>', 'as vibe notify lists it')
    .action((name: string) => changing(command.optsWithGlobals(), ({ chat }) => chat.remove(name)));
}

/** `vibe notify`. */
export function notifyCommand(): Command {
  const command = subcommand(
    'notify',
    'send questions and digests to DingTalk, Slack or a webhook',
    [
      'vibe notify    the channels, and what has not reached them',
      'vibe notify add slack --url "$SLACK_HOOK"',
    ],
  );
  return withSubcommands(command, [addSubcommand(), removeSubcommand()]).action(() => {
    const flags = command.optsWithGlobals<CommonFlags>();
    return withBoard(flags, (board) => show(board, flags));
  });
}
