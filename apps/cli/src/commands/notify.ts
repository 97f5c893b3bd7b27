import type { Command } from 'commander';
import type { Board, ChatStatus } from '@vibe/board/internal';
import { Refusal, shortId } from '@vibe/core/internal';
import type { LocalBoard } from '@vibe/local';
import {
  agentOf,
  repeatableOption,
  singleOption,
  subcommand,
  withBoard,
  withSubcommands,
  type CommonFlags,
} from '../command.ts';
import { textOrStdin } from '../input.ts';
import { printResult } from '../output/print.ts';
import { table } from '../output/table.ts';
import { oneLine } from '../output/terminal.ts';

async function chatStatusText({ channels, undelivered }: ChatStatus): Promise<string> {
  if (channels.length === 0)
    return 'No channel is set up, so nothing is sent. See vibe notify add --help.';
  const abilityText = (listening: boolean | undefined): string =>
    listening === undefined
      ? 'sends'
      : listening
        ? 'sends, and hears replies'
        : 'sends; hears replies only while a server or a wait runs';
  return [
    await table(channels.map(({ name, kind, listening }) => [name, kind, abilityText(listening)])),
    ...channels.flatMap(({ name, problem }) => (problem ? `${name}: ${oneLine(problem)}` : [])),
    ...undelivered.map(
      ({ taskId, channel }) => `The question of ${shortId(taskId)} has not reached ${channel}.`,
    ),
  ].join('\n');
}

/**
 * Applies `change` to the chat channels and prints their status. Agents are refused, as whoever
 * sets the channels decides who may answer.
 */
function changeChannels(
  flags: CommonFlags,
  change: (local: LocalBoard) => Promise<unknown>,
  footer = '',
): Promise<void> {
  if (agentOf(flags)) {
    const remedy = 'Ask for it with vibe ask.';
    throw new Refusal('HUMAN_REQUIRED', 'Only a person can set up a channel.', remedy);
  }
  return withBoard(flags, async (board, local) => {
    await change(local);
    await local.chat.send();
    await printChatStatus(board, flags, footer);
  });
}

async function printChatStatus(board: Board, { json }: CommonFlags, footer = ''): Promise<void> {
  await printResult(
    await board.getChat({}),
    json,
    async (status) => (await chatStatusText(status)) + footer,
  );
}

function addSubcommand(): Command {
  const command = subcommand('add', 'add a chat channel, or replace one with the same name', [
    'vibe notify add dingtalk-app --client-id ding123 --client-secret - --sender 0123456',
    'vibe notify add dingtalk --url - --secret "$ROBOT_SECRET"',
    'vibe notify add slack --url "$SLACK_HOOK"',
    'vibe notify add webhook --url https://hooks.example.com/vibe --secret -',
  ]);
  return command
    .argument('<kind>', 'dingtalk-app (also receives replies), dingtalk, slack or webhook')
    .addOption(singleOption('--name <name>', "the channel's name; its kind by default"))
    .addOption(
      singleOption('--url <url>', "the robot's or webhook's URL; - reads stdin, as for any secret"),
    )
    .addOption(singleOption('--secret <secret>', 'the secret with which each request is signed'))
    .addOption(
      singleOption(
        '--keyword <word>',
        'dingtalk: the keyword that the robot requires in each message',
      ),
    )
    .addOption(singleOption('--client-id <id>', "dingtalk-app: the app's client id"))
    .addOption(singleOption('--client-secret <secret>', "dingtalk-app: the app's client secret"))
    .addOption(
      repeatableOption(
        '--sender <user id>',
        'dingtalk-app: someone who may answer; repeat for more',
      ),
    )
    .addOption(
      singleOption(
        '--conversation-id <id>',
        'dingtalk-app: post in this group, not to each sender',
      ),
    )
    .addOption(
      singleOption(
        '--robot-code <code>',
        "dingtalk-app: the robot's code; the client id by default",
      ),
    )
    .addOption(
      singleOption(
        '--api-url <url>',
        "dingtalk-app: the API's address; https://api.dingtalk.com by default",
      ),
    )
    .action((kind: string) => {
      const {
        json: _json,
        global: _global,
        project: _project,
        offline: _offline,
        as: _as,
        sender: senders,
        ...channelFlags
      } = command.opts();
      const flags = command.optsWithGlobals<CommonFlags>();
      const add = async ({ chat }: LocalBoard): Promise<string> => {
        const values: Record<string, string | string[]> = { senders };
        for (const [key, value] of Object.entries<string>(channelFlags))
          values[key] = await textOrStdin(key, value);
        return chat.add(kind, values);
      };
      return changeChannels(
        flags,
        add,
        `\n\nTo try it: vibe doctor --send-test${flags.global ? ' --global' : ''}`,
      );
    });
}

function removeSubcommand(): Command {
  const command = subcommand('remove', 'remove a channel', ['vibe notify remove slack']);
  return command
    .argument('<name>', "the channel's name, as vibe notify lists it")
    .action((name: string) =>
      changeChannels(command.optsWithGlobals(), ({ chat }) => chat.remove(name)),
    );
}

/** `vibe notify`. */
export function notifyCommand(): Command {
  const command = subcommand(
    'notify',
    'send questions and digests to DingTalk, Slack or a webhook',
    [
      'vibe notify    lists the channels and any undelivered questions',
      'vibe notify add slack --url "$SLACK_HOOK"',
    ],
  );
  return withSubcommands(command, [addSubcommand(), removeSubcommand()]).action(() => {
    const flags = command.optsWithGlobals<CommonFlags>();
    return withBoard(flags, (board) => printChatStatus(board, flags));
  });
}
