import { codesPage } from './codes.ts';
import { commandsPage } from './commands.ts';
import { toolsPage } from './tools.ts';

const NOTE = '<!-- `pnpm reference` writes this page from the code. Do not edit it. -->';

/** The text of each generated page, by its path in the repo. */
export function referencePages(): Record<string, string> {
  const pages = { commands: commandsPage(), tools: toolsPage(), codes: codesPage() };
  return Object.fromEntries(
    Object.entries(pages).map(([name, blocks]) => [
      `docs/reference/${name}.md`,
      `${[NOTE, ...blocks].join('\n\n')}\n`,
    ]),
  );
}
