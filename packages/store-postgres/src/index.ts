export { openDatabase } from './database.ts';
export { moveIn } from './move-in.ts';
