import fs from 'node:fs';
import path from 'node:path';
import { vibeHome } from './locate.ts';
import { readText, withWriteRefusal } from './text-file.ts';

/** What has been counted on this machine. */
export interface Usage {
  ok: true;
  enabled: boolean;
  file: string;
  commands: Record<string, number>;
  /** By move, such as `todo -> in-progress`. */
  moves: Record<string, number>;
}

type Counter = 'commands' | 'moves';

const inHome = (name: string): string => path.join(vibeHome(), name);
const ENABLED_FILE = 'telemetry.on';
const COUNTS_FILE = 'telemetry.log';

/** Counts one use if counting is on. `name` is one of Vibe's own words, never a user's. */
export function countUse(counter: Counter, name: string): void {
  try {
    // One appended line a use, so that many processes can count at once without a lock.
    if (fs.existsSync(inHome(ENABLED_FILE)))
      fs.appendFileSync(inHome(COUNTS_FILE), `${counter}\t${name}\n`);
  } catch {
    // A count is not worth failing a command for.
  }
}

/** Turns counting on or off. The counts so far stay. */
export function setCounting(enabled: boolean): void {
  withWriteRefusal(vibeHome(), () => {
    if (!enabled) return fs.rmSync(inHome(ENABLED_FILE), { force: true });
    fs.mkdirSync(vibeHome(), { recursive: true });
    fs.writeFileSync(inHome(ENABLED_FILE), '');
  });
}

/** Reads the usage counts recorded on this machine, and whether counting is on. */
export function readUsage(): Usage {
  const enabled = fs.existsSync(inHome(ENABLED_FILE));
  const file = inHome(COUNTS_FILE);
  const usage: Usage = { ok: true, enabled, file, commands: {}, moves: {} };
  for (const [, counter, name = ''] of readText(file)?.matchAll(/^(commands|moves)\t(.+)$/gm) ??
    []) {
    const counts = usage[counter as Counter];
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return usage;
}
