import fs from 'node:fs';
import path from 'node:path';
import { parseState, type BrowserState } from '@vibe/verify';
import type { Machine } from '../machine.ts';

const fileOf = ({ dir }: Pick<Machine, 'dir'>): string =>
  path.join(dir, 'local/browser-state.json');

/** The sign-in that was saved on this machine, if any. */
export function savedState(machine: Pick<Machine, 'dir' | 'readText'>): BrowserState | undefined {
  const text = machine.readText(fileOf(machine));
  return text === null ? undefined : parseState(text, fileOf(machine));
}

/** Keeps a sign-in where git never sees it, readable by this user alone. Gives the file. */
export function saveState(machine: Pick<Machine, 'dir'>, state: BrowserState): string {
  fs.rmSync(fileOf(machine), { force: true });
  fs.writeFileSync(fileOf(machine), JSON.stringify(state), { mode: 0o600, flag: 'wx' });
  return fileOf(machine);
}
