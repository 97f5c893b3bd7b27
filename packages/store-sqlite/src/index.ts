export { backUp, restore } from './backup.ts';
export { openDatabase } from './database.ts';
export { withSnapshot } from './snapshot.ts';
