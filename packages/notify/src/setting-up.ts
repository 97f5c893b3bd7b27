import type { PrivateFiles } from '@vibe/board/internal';
import { quote, Refusal, wordParser, type Message } from '@vibe/core/internal';
import type { Channel } from './channel.ts';
import { channelsOf, note } from './ledger.ts';
import { attempt, type Post } from './outbox.ts';

/** What each kind of channel must be given, and what it may be. */
const TAKES = {
  'dingtalk-app': {
    needs: ['clientId', 'clientSecret', 'senders'],
    may: ['conversationId', 'robotCode', 'apiUrl'],
  },
  dingtalk: { needs: ['url'], may: ['secret', 'keyword'] },
  slack: { needs: ['url'], may: [] },
  webhook: { needs: ['url', 'secret'], may: [] },
} satisfies Record<Channel['kind'], object>;

/** Every kind of channel. */
export const CHANNEL_KINDS = Object.keys(TAKES) as Channel['kind'][];

const parseKind = wordParser('kind of channel', 'vibe notify add', CHANNEL_KINDS);
const flagOf = (key: string): string =>
  `--${key.replace('senders', 'sender').replace(/[A-Z]/g, '-$&').toLowerCase()}`;

function refuse(cause: string, remedy: string): never {
  throw new Refusal('E_USAGE', cause, remedy);
}

/** Checks a channel as it was typed. No message repeats a value, as any may be a secret. */
export function channelOf(
  typedKind: string,
  { name, ...values }: Record<string, string | string[] | undefined>,
): Channel {
  const kind = parseKind(typedKind);
  const { needs, may }: { needs: string[]; may: string[] } = TAKES[kind];
  const given = Object.entries(values).flatMap(([key, value]) => {
    const items = [value ?? []]
      .flat()
      .map((item) => item.trim())
      .filter(Boolean);
    return items[0] ? [[key, Array.isArray(value) ? items : items[0]] as const] : [];
  });
  const takes = `It needs ${needs.map(flagOf).join(', ')}${may[0] ? `, and may have ${may.map(flagOf).join(', ')}` : ''}.`;
  const missing = needs.find((key) => !given.some(([one]) => one === key));
  if (missing) refuse(`A ${kind} channel has no ${flagOf(missing)}.`, takes);
  for (const [key, value] of given) {
    if (![...needs, ...may].includes(key))
      refuse(`${flagOf(key)} does not apply to a ${kind} channel.`, takes);
    const url = /url$/i.test(key) ? URL.parse(String(value)) : undefined;
    if (url !== undefined && !(/^https?:$/.test(url?.protocol ?? '') && !url?.username))
      refuse(
        `${flagOf(key)} is not a web address.`,
        'Give it all of it, from https://, with no user name.',
      );
  }
  const called = String(name ?? kind).toLowerCase();
  if (!/^[a-z0-9][a-z0-9-]{0,39}$/.test(called))
    refuse(
      `${quote(called)} can't be a channel's name.`,
      'Give --name up to 40 letters, digits and hyphens.',
    );
  return { name: called, kind, ...Object.fromEntries(given) } as Channel;
}

/** Adds a channel, or replaces the one of its name. `elsewhere` are those of the user's other boards. */
export async function addChannel(
  files: PrivateFiles,
  channel: Channel,
  elsewhere: Channel[],
): Promise<void> {
  const others = channelsOf(files).filter(({ name }) => name !== channel.name);
  const appOf = (one: Channel) => (one.kind === 'dingtalk-app' ? one.clientId : one);
  if ([...others, ...elsewhere].some((other) => appOf(other) === appOf(channel))) {
    refuse(
      'Another channel has this DingTalk app, and each reply would reach just one of the two.',
      'Remove that one with vibe notify remove, or make a second app. The personal board covers many repos with one.',
    );
  }
  await note(files, ({ boxes }) => delete boxes[channel.name]);
  await files.update<Channel[]>('channels', (old = []) => [
    ...old.filter(({ name }) => name !== channel.name),
    channel,
  ]);
}

/** Removes a channel. */
export async function removeChannel(files: PrivateFiles, typed: string): Promise<void> {
  const [name, names] = [typed.toLowerCase(), channelsOf(files).map((channel) => channel.name)];
  if (!names.includes(name)) {
    const remedy = names[0] ? `Name one of: ${names.join(', ')}.` : 'Add one with vibe notify add.';
    throw new Refusal('E_NOT_FOUND', `There is no channel ${quote(typed)}.`, remedy);
  }
  await files.update<Channel[]>('channels', (old = []) => old.filter((one) => one.name !== name));
  await note(files, ({ boxes }) => delete boxes[name]);
}

/** Sends a test message to every channel, even one that is being held off. Gives their names. */
export async function sendTest({ files, name }: Post): Promise<string[]> {
  const channels = channelsOf(files);
  if (channels.length === 0)
    throw new Refusal('E_NOT_FOUND', 'No chat channel is set up.', 'Add one with vibe notify add.');
  const message: Message = {
    id: `test-${Date.now()}`,
    kind: 'test',
    title: `${name()}: a test`,
    body: "This board's questions and digests will come here.",
    data: { board: name() },
  };
  const failed = await Promise.all(
    channels.map(async (channel) => {
      const { hold } = await attempt(files, channel, message);
      return hold ? `${channel.name}: ${hold.problem}` : [];
    }),
  );
  if (failed.flat().length === 0) return channels.map((channel) => channel.name);
  const remedy = 'vibe notify add with the same name replaces a channel.';
  throw new Refusal(
    'NOT_DELIVERED',
    `The test did not arrive. ${failed.flat().join(' ')}`,
    remedy,
    { retryable: true },
  );
}
