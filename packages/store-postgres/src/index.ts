export { openDatabase } from './database.ts';
export { importSnapshot } from './import-snapshot.ts';
