import type { BoardChat } from '../chat.ts';
import type { Connection } from './connection.ts';

/** A team board's channels are its server's, which also does the sending and the hearing. */
export const teamChat = (connection: Connection): BoardChat => ({
  courier: () => undefined,
  tell: async () => {},
  attend: () => {},
  add: async (kind, values) => (await connection.ask('addChannel', { kind, values })).name,
  remove: async (name) => {
    await connection.ask('removeChannel', { name });
  },
  test: async () => (await connection.ask('testChannels', {})).sentTo,
  close: async () => {},
});
