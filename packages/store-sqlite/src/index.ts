export { backUp, restore } from './backup.ts';
export { openDatabase } from './database.ts';
export { withContents } from './contents.ts';
