import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

/** Lines that follow each other as quickly as this were pasted. */
const PASTE_MS = 50;

/** Thrown when the person quits an interactive prompt. */
export class Quit extends Error {}

/**
 * Prompts for one answer and then releases the terminal, so that Ctrl+C still stops a check or a
 * run.
 */
export async function ask(prompt: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt });
  const lines: string[] = [];
  await new Promise((resolve) => {
    terminal.on('line', (line) => resolve(lines.push(line))).once('close', resolve);
    terminal.prompt();
  });
  if (lines.length === 0) throw new Quit();
  for (let seen = 0; seen < lines.length; await setTimeout(PASTE_MS)) seen = lines.length;
  const answer = [...lines, terminal.line].join('\n');
  terminal.close();
  return answer.trim();
}
