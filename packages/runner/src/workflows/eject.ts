import fs from 'node:fs';
import path from 'node:path';
import type { RunnerInput, RunnerOutputs } from '@vibe/board/internal';
import { findWord, quote, Refusal } from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import { WORKFLOWS } from './built-in.ts';

/** Copies a built-in workflow to the board's folder, where it takes the built-in one's place. */
export function ejectWorkflow(
  { dir }: Pick<Machine, 'dir'>,
  { name: typed, dryRun }: RunnerInput<'ejectWorkflow'>,
): RunnerOutputs['ejectWorkflow'] {
  const name = findWord([...WORKFLOWS.keys()], typed);
  if (!name) {
    const remedy = `Use one of: ${[...WORKFLOWS.keys()].join(', ')}.`;
    throw new Refusal('E_NOT_FOUND', `There is no built-in workflow ${quote(typed)}.`, remedy);
  }
  const folder = path.join(dir, 'workflows');
  const file = path.join(folder, `${name}.yaml`);
  const statOptions = { throwIfNoEntry: false };
  if (fs.lstatSync(folder, statOptions)?.isDirectory() === false)
    throw new Refusal('E_STORE_WRITE', `${folder} is a link or a file.`, 'Make it a plain folder.');
  const taken = [file, file.replace(/yaml$/, 'yml')].find((candidate) =>
    fs.lstatSync(candidate, statOptions),
  );
  if (taken)
    throw new Refusal(
      'E_USAGE',
      `${taken} is there already.`,
      'Edit it, or delete it to start afresh.',
    );
  if (!dryRun) {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(file, WORKFLOWS.get(name) ?? '', { flag: 'wx' });
  }
  return { name, file };
}
