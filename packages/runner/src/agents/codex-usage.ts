import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Json } from './stream.ts';

const TAIL_BYTES = 4_000_000;

/**
 * The latest day folders of Codex's logs. They are filed by year, month and day, so a turn that
 * has just ended is among the last.
 */
function latestDays(dir: string, depth = 3): string[] {
  if (depth === 0) return [dir];
  const names = fs.readdirSync(dir).filter((name) => /^\d+$/.test(name));
  return names
    .toSorted()
    .slice(-2)
    .flatMap((name) => latestDays(path.join(dir, name), depth - 1));
}

function tailOf(file: string): string {
  const { size } = fs.statSync(file);
  const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
  const descriptor = fs.openSync(file, 'r');
  try {
    fs.readSync(descriptor, tail, { position: size - tail.length });
  } finally {
    fs.closeSync(descriptor);
  }
  return tail.toString();
}

/** The tokens of a thread, from Codex's own log: it prints them only for a turn that completes. */
export function loggedUsage(thread: string, env: NodeJS.ProcessEnv): Json | undefined {
  const home = env.CODEX_HOME || path.join(env.HOME ?? os.homedir(), '.codex');
  try {
    const log = latestDays(path.join(home, 'sessions'))
      .flatMap((day) => fs.readdirSync(day).map((name) => path.join(day, name)))
      .find((file) => file.endsWith(`${thread}.jsonl`));
    return (log ? tailOf(log) : '')
      .split('\n')
      .filter((line) => line.includes('"total_token_usage"'))
      .map((line) => Json.parse(line)?.at('payload').at('info').at('total_token_usage'))
      .findLast((usage) => usage?.value);
  } catch {
    // The log is no promise of Codex's. Without it, the tokens are simply not known.
    return undefined;
  }
}
