import { once, type Rank } from '@vibe/core/internal';
import type * as z from 'zod/mini';
import type { TeamRequest } from './request.ts';

/** Something that only a team's board can be asked. */
export interface TeamOperation<Input extends z.ZodMiniObject = z.ZodMiniObject, Output = object> {
  /** The least that a caller must be. */
  needs: Rank;
  input: () => Input;
  run(input: z.output<Input>, visit: TeamRequest): Promise<Output>;
}

/** Defines one, inferring its types. */
export function teamOperation<Input extends z.ZodMiniObject, Output extends object>(
  definition: TeamOperation<Input, Output>,
): TeamOperation<Input, Output> {
  return { ...definition, input: once(definition.input) };
}
