import {
  exitCode,
  groupBy,
  HTTP_STATUS,
  type RefusalCode,
} from '../../packages/core/src/internal.ts';
import { code, table } from './markdown.ts';
import { NOTICES } from './notices.ts';
import { REFUSALS } from './refusals.ts';

/** The page of every refusal's and notice's code. */
export function codesPage(): string[] {
  const refusals = groupBy(Object.keys(REFUSALS) as RefusalCode[], (name) => REFUSALS[name][0]);
  const row = (name: RefusalCode): string[] => [
    code(name),
    String(exitCode(name)),
    String(HTTP_STATUS[name]),
    REFUSALS[name][1],
  ];
  return [
    '# Error and notice codes',
    'A refusal has one of these codes as `error.code` in [the envelope](scripting.md#results), with its cause in `message` and its remedy in `suggestion`.',
    ...[...refusals].flatMap(([heading, names]) => [
      `## ${heading}`,
      ...table(['Code', 'Exit', 'HTTP', 'Meaning'], names.map(row)),
    ]),
    '## Notices',
    'A success may carry `notices: [{code, message}]`.',
    ...table(
      ['Code', 'Meaning'],
      Object.entries(NOTICES).map(([name, meaning]) => [code(name), meaning]),
    ),
  ];
}
