import { checkTextSize, once, Refusal, type Notice } from '@vibe/core';
import * as z from 'zod/mini';
import type { Call } from './call.ts';

/** Something that can be asked of a board. Every surface is a map onto these. */
export interface Operation<Input extends z.ZodMiniObject = z.ZodMiniObject, Output = object> {
  description: string;
  input: () => Input;
  run(input: z.output<Input>, call: Call): Promise<Output>;
}

/** The envelope of a success. */
export type Success<Output> = { ok: true; notices?: Notice[] } & Output;

/** Defines an operation, inferring its types. */
export function operation<Input extends z.ZodMiniObject, Output extends object>(
  definition: Operation<Input, Output>,
): Operation<Input, Output> {
  return { ...definition, input: once(definition.input) };
}

/** Input of the wrong shape, as opposed to a wrong value. MCP reports the two differently. */
export class ShapeRefusal extends Refusal {}

/** Whether a value is one that some clients send for "not given". */
export function isBlank(value: unknown): boolean {
  return value === '' || (Array.isArray(value) && value.length === 0);
}

/** Whether an operation can do without this input. */
export function isOptional({ input }: Operation, name: string): boolean {
  return input().shape[name] instanceof z.ZodMiniOptional;
}

// No input nests deeper than a list of records that hold lists, and the schema refuses whatever does.
function checkSizes(name: string, value: unknown, depth = 3): void {
  if (typeof value === 'string' && !name.endsWith('B64')) checkTextSize(name, value);
  if (typeof value !== 'object' || value === null || depth === 0) return;
  if (Array.isArray(value)) for (const item of value) checkSizes(name, item, depth - 1);
  else for (const [key, item] of Object.entries(value)) checkSizes(key, item, depth - 1);
}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `There is no input named "${issue.keys[0]}".`;
  const name = issue.path.length > 0 ? `The input "${issue.path.join('.')}"` : 'The input';
  if (issue.code !== 'invalid_type') return `${name} has a value that is not allowed.`;
  return `${name} must be given as ${issue.expected === 'int' ? 'a whole number' : issue.expected}.`;
}

/** Checks an operation's input. A blank value counts as not given, except for a title. */
export function parseInput(definition: Operation, raw: unknown = {}): Record<string, unknown> {
  let given = raw;
  if (typeof raw === 'object' && raw !== null && !Array.isArray(raw)) {
    const entries = Object.entries(raw).filter(
      ([name, value]) =>
        value !== undefined &&
        !(isBlank(value) && name !== 'title' && isOptional(definition, name)),
    );
    for (const [name, value] of entries) checkSizes(name, value);
    given = Object.fromEntries(entries);
  }
  return checkShape(definition, given);
}

/** Checks an input against its schema alone. */
export function checkShape(
  definition: Pick<Operation, 'input'>,
  given: unknown,
): Record<string, unknown> {
  const parsed = z.safeParse(definition.input(), given);
  if (parsed.success) return parsed.data;
  const names = Object.keys(definition.input().shape);
  const clearing = names.includes('clear') ? ' To empty a field, name it in clear.' : '';
  throw new ShapeRefusal(
    'E_USAGE',
    parsed.error.issues.slice(0, 5).map(describeIssue).join(' '),
    `The inputs are: ${names.join(', ') || 'none'}.${clearing}`,
  );
}
