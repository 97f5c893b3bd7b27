export type {
  Client,
  DatabaseSnapshot,
  Database,
  Queries,
  Queue,
  QueueOptions,
} from './database.ts';
export { PrismaClient } from './generated/client.ts';
export { insert } from './insert.ts';
export { Listeners } from './listeners.ts';
export { SqlStore } from './store.ts';
export type { SqlView } from './view.ts';
export type { SqlWriter } from './writer.ts';
