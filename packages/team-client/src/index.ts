// What every command of a clone that works online needs. The rest is loaded on first use, by its own path.
export { teamChannels } from './channels.ts';
export { Connection } from './connection.ts';
export type { OnExchange } from './exchange.ts';
export { destinationOf, Logins } from './logins.ts';
export { createOnlineBoard } from './online-board.ts';
export { TeamSchedule } from './team-schedule.ts';
export type { Online } from './worker.ts';
