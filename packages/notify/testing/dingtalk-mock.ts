import { randomUUID } from 'node:crypto';
import { CHAT_TOPIC, MockApi, type Accepted } from './dingtalk-mock-api.ts';
import { MockStream } from './dingtalk-mock-stream.ts';
import { startReceiver, type Received } from './receiver.ts';

/** What someone writes to the robot. Any other field is put in the message as it is. */
export interface IncomingMessage {
  /** Null for a picture. */
  text: string | null;
  /** Null for someone outside the organisation. */
  sender: string | null;
  msgId?: string;
  createAt?: number;
  [field: string]: unknown;
}

/** DingTalk on the loopback address. User ids that start `unknown` or `throttled` are not reached. */
export interface DingTalkMock {
  robot: { url: string; secret: string };
  app: { apiUrl: string; clientId: string; clientSecret: string };
  messages: Accepted[];
  /** Every HTTP request, accepted or not. */
  requests: Received[];
  /** How many Stream sockets are open. */
  readonly connections: number;
  /** For frames that are not chat messages. */
  stream: MockStream;
  /** Pushes a direct message once a client is connected, and resolves when it is acknowledged. */
  say(message: IncomingMessage): Promise<{ msgId: string }>;
  drop(): void;
  disconnect(): void;
  /** Fails every send until given null. The app's calls fail with the nearest code of their own. */
  failWith(errcode: number | string | null): void;
  revokeTokens(): void;
  close(): Promise<void>;
}

/** Starts a mock DingTalk. With a `keyword`, its custom robot asks for that too. */
export async function startDingTalk({ keyword = '' } = {}): Promise<DingTalkMock> {
  const api = new MockApi(keyword);
  const { origin, requests, server, close } = await startReceiver((request, response) => {
    const [status, body] = api.answer(request, () => stream.ticket());
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const stream: MockStream = new MockStream(server);
  return {
    robot: { url: `${origin}/robot/send?access_token=${api.robotToken}`, secret: api.robotSecret },
    app: { apiUrl: origin, clientId: api.clientId, clientSecret: api.clientSecret },
    messages: api.messages,
    requests,
    stream,
    get connections() {
      return stream.connections;
    },
    async say({ text, sender, msgId = randomUUID(), createAt = Date.now(), ...fields }) {
      const session = randomUUID();
      api.sessions.add(session);
      const { code } = await stream.push('CALLBACK', CHAT_TOPIC, {
        msgId,
        createAt,
        robotCode: api.clientId,
        ...(text === null ? { msgtype: 'picture' } : { msgtype: 'text', text: { content: text } }),
        conversationId: 'direct-chat',
        conversationType: '1',
        senderStaffId: sender ?? '',
        senderNick: sender ?? 'outsider',
        sessionWebhook: `${origin}/robot/sendBySession?session=${session}`,
        sessionWebhookExpiredTime: createAt + 90 * 60_000,
        ...fields,
      });
      if (code !== 200) throw new Error(`The message was acknowledged with code ${code}.`);
      return { msgId };
    },
    drop: () => stream.drop(),
    disconnect: () => stream.disconnect(),
    failWith: (errcode) => void (api.failure = errcode),
    revokeTokens: () => api.tokens.clear(),
    async close() {
      const closed = close();
      stream.drop();
      await closed;
    },
  };
}
