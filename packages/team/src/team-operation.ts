import { once, type Rank } from '@vibe/core/internal';
import type * as z from 'zod/mini';
import type { TeamRequest } from './request.ts';

/** An operation that only a team's board has. */
export interface TeamOperation<Input extends z.ZodMiniObject = z.ZodMiniObject, Output = object> {
  /** The lowest rank that may call the operation. */
  needs: Rank;
  input: () => Input;
  run(input: z.output<Input>, request: TeamRequest): Promise<Output>;
}

/** Defines a team operation, inferring its input and output types. */
export function teamOperation<Input extends z.ZodMiniObject, Output extends object>(
  definition: TeamOperation<Input, Output>,
): TeamOperation<Input, Output> {
  return { ...definition, input: once(definition.input) };
}
