import { PendingWork } from '@vibe/board/internal';
import type { Message } from '@vibe/core/internal';
import type { Channel, ChatService, DeliveryContext } from '@vibe/notify';
import type { HomeFiles } from './private-files.ts';

/** What a board can do with its chat channels, whether it is local or a team's. */
export type BoardChat = Pick<LocalChat, keyof LocalChat>;

/** A clone that works online neither sends messages nor listens for replies: its team server does both. */
export const CHAT_ON_SERVER = {
  courier: () => undefined,
  send: async () => {},
  attend: () => {},
  close: async () => {},
} satisfies Partial<BoardChat>;

/**
 * The chat channels of a board on this machine. The chat code is not loaded until a channel is set
 * up.
 */
export class LocalChat {
  readonly #post: DeliveryContext;
  readonly #files: HomeFiles;
  readonly #pendingSends = new PendingWork();
  #courier: Promise<ChatService> | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(post: DeliveryContext & { files: HomeFiles }) {
    this.#post = post;
    this.#files = post.files;
  }

  readonly courier = (): Promise<ChatService> | undefined =>
    this.#files.has('channels')
      ? (this.#courier ??= import('@vibe/notify').then(
          ({ ChatService }) => new ChatService(this.#post),
        ))
      : undefined;

  /** Sends a message, and whatever else is due. What fails is retried, and shown on the board. */
  readonly send = async (message?: Message): Promise<void> => {
    const sending = this.courier()?.then((courier) => courier.deliver(message));
    await this.#pendingSends.track(Promise.allSettled([sending]));
  };

  /**
   * Until `close`, sends and retries messages and listens for replies, also on channels added
   * later.
   */
  readonly attend = (): void => {
    const start = (): void => void this.courier()?.then((courier) => courier.attend());
    this.#stopWatching ??= this.#files.watch('channels', start);
    start();
  };

  /** Validates a channel's settings and saves it. Returns the channel's name. */
  async add(kind: string, values: Record<string, string | string[] | undefined>): Promise<string> {
    const { addChannel, channelOf } = await import('@vibe/notify');
    const channel = channelOf(kind, values);
    await addChannel(this.#files, channel, this.#files.others<Channel[]>('channels').flat());
    return channel.name;
  }

  async remove(name: string): Promise<void> {
    await (await import('@vibe/notify')).removeChannel(this.#files, name);
  }

  /** Sends a test message to every channel, and gives their names. */
  async test(): Promise<string[]> {
    return (await import('@vibe/notify')).sendTest(this.#post);
  }

  async close(): Promise<void> {
    this.#stopWatching?.();
    await this.#pendingSends.ended();
    await (await this.#courier)?.close();
  }
}
