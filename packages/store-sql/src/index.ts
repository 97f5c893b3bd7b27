export type { Client, Database, Queries } from './database.ts';
export { PrismaClient } from './generated/client.ts';
export { Listeners } from './listeners.ts';
export { SqlStore } from './store.ts';
export type { SqlView } from './view.ts';
export type { SqlWriter } from './writer.ts';
