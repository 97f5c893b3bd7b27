import { iterationOf, type Iteration, type Run } from '@vibe/core';
import type { StoreCall } from '../calls/store-call.ts';
import type { StoreView } from '../store.ts';
import { asItStands } from './run-view.ts';

/** A run as the board draws it. */
export async function iterationView(
  view: StoreView,
  run: Run,
  call: StoreCall,
): Promise<Iteration> {
  return iterationOf(asItStands(run, call), await view.events(run.taskId));
}
