import { iterationOf, type Iteration, type Run } from '@vibe/core/internal';
import type { StoreCall } from '../calls/store-call.ts';
import type { StoreView } from '../store.ts';
import { withLiveOutcome } from './run-view.ts';

/** A run as the board draws it. */
export async function iterationView(
  view: StoreView,
  run: Run,
  call: StoreCall,
): Promise<Iteration> {
  return iterationOf(withLiveOutcome(run, call), await view.events(run.taskId));
}
