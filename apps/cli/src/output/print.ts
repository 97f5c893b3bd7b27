import type { Success } from '@vibe/board/internal';
import {
  exitCode,
  Refusal,
  type Notice,
  type Problem,
  type WorkflowProblem,
} from '@vibe/core/internal';
import { writeOut, type StreamName } from './streams.ts';
import { indentBlock, coloursOf, oneLine } from './terminal.ts';

/** Prints a success: the envelope with `--json`, and else what `render` makes of it. */
export async function printResult<Result extends Success<object>>(
  result: Result,
  json: boolean | undefined,
  render: (result: Result) => string | Promise<string>,
): Promise<void> {
  writeOut(`${json ? JSON.stringify(result) : await render(result)}\n`);
  if (!json) printNotices(result.notices);
}

/** Prints notices on stderr. */
export function printNotices(notices: readonly Notice[] = []): void {
  for (const { code, message } of notices) {
    process.stderr.write(`${coloursOf('stderr').yellow(code)} ${oneLine(message)}\n`);
  }
}

/** A problem with its remedy beneath it. One in a workflow starts with its file and line. */
export function problemText(problem: Problem | WorkflowProblem, stream: StreamName): string {
  const place =
    'severity' in problem ? `${problem.file}:${problem.line} ${problem.severity}: ` : '';
  return `${oneLine(place + problem.message)}\n  ${coloursOf(stream).dim(oneLine(problem.remedy))}`;
}

/** Prints a refusal on stderr, and sets the exit code. */
export function printRefusal(error: unknown, json: boolean): void {
  const refusal = Refusal.from(error).toJSON();
  const { red } = coloursOf('stderr');
  const lines = [
    ...(refusal.problems ?? []).map((problem) => problemText(problem, 'stderr')),
    ...(refusal.checks ?? []).flatMap(({ name, output }) =>
      output ? `${oneLine(name)}:\n${indentBlock(output)}` : [],
    ),
    `${red(refusal.code)} ${oneLine(refusal.message)}`,
    oneLine(refusal.suggestion),
  ];
  process.stderr.write(
    `${json ? JSON.stringify({ ok: false, error: refusal }) : lines.join('\n')}\n`,
  );
  if (process.env.VIBE_DEBUG) console.error(error);
  process.exitCode = exitCode(refusal.code);
}
