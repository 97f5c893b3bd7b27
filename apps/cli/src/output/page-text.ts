import { describeVerification, type Verification } from '@vibe/core/internal';
import { table } from './table.ts';
import { colours, oneLine } from './terminal.ts';

const { dim, red, yellow } = colours;

/** Formats one finding of a browser verification: its code, message and remedy. */
export function findingText({ code, message, remedy }: Verification['findings'][number]): string {
  return `${yellow(code)} ${oneLine(message)} ${dim(oneLine(remedy))}`;
}

/** Formats the evidence from verifying a task's element in a browser. */
export async function pageText(evidence: Verification): Promise<string> {
  const { changedStyles, newConsoleErrors, findings, warning } = evidence;
  return [
    describeVerification(evidence),
    await table(
      changedStyles.map(({ property, before, after }) => [property, [before, dim], `→ ${after}`]),
    ),
    ...newConsoleErrors.map((error) => `${red('error')} ${oneLine(error)}`),
    ...findings.map(findingText),
    warning,
  ]
    .filter(Boolean)
    .join('\n');
}
