// The documents that an approval is about: reading, printing and editing them.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Board } from '@vibe/board/internal';
import { extensionOf, quote, Refusal, type Task } from '@vibe/core/internal';
import { fileText } from '../input.ts';
import { indentBlock, colours, oneLine } from '../output/terminal.ts';

/** A document's whole text. */
export interface DocumentText {
  name: string;
  text: string;
}

/** The documents that a task's question is about. One that can't be read says why instead. */
export async function documentsText(board: Board, { id, question }: Task): Promise<string> {
  const texts: string[] = [];
  for (const name of question?.documents ?? []) {
    const text = await board.readDocument({ id, file: name }).then(
      (found) => found.text,
      (error: unknown) => `${Refusal.from(error).message} ${Refusal.from(error).suggestion}`,
    );
    texts.push(`\n\n${colours.bold(`To judge: ${oneLine(name)}`)}\n${indentBlock(text.trimEnd())}`);
  }
  return texts.join('');
}

/** Reads `--document <name>=<path>`. With just a path, the name is the file's. */
export function parseDocumentFlag(value: string): DocumentText {
  const separator = value.indexOf('=');
  const file = value.slice(separator + 1);
  if (separator === 0 || !file) {
    const remedy = 'Give --document <name>=<path>, such as prd.md=./my-prd.md.';
    throw new Refusal('E_USAGE', `${quote(value)} names no document and file.`, remedy);
  }
  return {
    name: separator < 0 ? path.basename(file) : value.slice(0, separator),
    text: fileText('--document', file),
  };
}

/** Opens a document in the person's editor, and gives what they saved. */
export function editInEditor({ name, text }: DocumentText): string {
  const editor =
    process.env.VISUAL || process.env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-document-'));
  // The editor is a shell command, so the name that a workflow gave stays out of it.
  const file = path.join(folder, `document.${extensionOf(name)}`);
  try {
    fs.writeFileSync(file, text);
    if (spawnSync(`${editor} "${file}"`, { shell: true, stdio: 'inherit' }).status === 0)
      return fileText('the editor', file);
    const remedy = 'Set EDITOR to one that waits until you close the file, such as "code --wait".';
    throw new Refusal('E_USAGE', `${editor} failed, so ${name} is as it was.`, remedy);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
