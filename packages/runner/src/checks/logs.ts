import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { randomId } from '@vibe/board/internal';
import type { Machine } from '../machine.ts';

/** How much of an output is kept. It is the end, where a failure is reported. */
const KEPT_CHARACTERS = 1_000_000;
const KEPT_LOGS = 500;

/** How much of a red check's output comes with its refusal. */
export const SHOWN_CHARACTERS = 4000;

const folderOf = ({ dir }: Pick<Machine, 'dir'>): string => path.join(dir, 'local/checks');

/** Gathers a command's output, and keeps its end. */
export class Output {
  #text = '';

  add(text: string): void {
    this.#text += text;
    if (this.#text.length > KEPT_CHARACTERS * 2) this.#text = this.#text.slice(-KEPT_CHARACTERS);
  }

  /** The last characters, without colour codes. */
  tail(characters = KEPT_CHARACTERS): string {
    return lastOf(stripVTControlCharacters(this.#text), characters);
  }

  /** The first and the last characters. An installer may name its error first, and then print its whole usage. */
  bothEnds(charactersOfEach: number): string {
    const text = this.tail();
    const start = text.slice(0, charactersOfEach);
    return start + lastOf(text.slice(start.length), charactersOfEach);
  }
}

function lastOf(text: string, characters: number): string {
  return text.length > characters ? `[cut]\n${text.slice(-characters)}` : text;
}

/** Stores a check's output where git never sees it, and returns the log's name. The oldest logs are deleted. */
export function saveLog(machine: Pick<Machine, 'dir'>, output: Output): string {
  const folder = folderOf(machine);
  const log = Date.now().toString(36) + randomId(4);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, `${log}.log`), output.tail());
  // After the clock was set back, the new one's name is the first.
  const others = fs.readdirSync(folder).filter((name) => name !== `${log}.log`);
  for (const old of others.toSorted().slice(0, 1 - KEPT_LOGS))
    fs.rmSync(path.join(folder, old), { force: true });
  return log;
}

/** The end of a check's output, or null if it is not on this machine. */
export function readLog(
  machine: Pick<Machine, 'dir' | 'readText'>,
  log: string,
  characters = KEPT_CHARACTERS,
): string | null {
  const text = /^[0-9a-z]+$/.test(log)
    ? machine.readText(path.join(folderOf(machine), `${log}.log`))
    : null;
  return text && lastOf(text, characters);
}
