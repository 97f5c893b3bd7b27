import type { Connection } from './connection.ts';

/** Adds, removes and tests the chat channels of a team's board. Its server keeps them, and does the sending. */
export const teamChannels = (connection: Connection) => ({
  add: async (kind: string, values: Record<string, string>): Promise<string> =>
    (await connection.ask('addChannel', { kind, values })).name,
  remove: async (name: string): Promise<void> => {
    await connection.ask('removeChannel', { name });
  },
  test: async (): Promise<string[]> => (await connection.ask('testChannels', {})).sentTo,
});
