export { placeOf } from './connections.ts';
export { openDatabase } from './database.ts';
