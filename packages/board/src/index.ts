export * from './board.ts';
export type { Who } from './calls/call.ts';
export type { Clone, StoreAnswer, TeamClient } from './calls/clone-call.ts';
export { gitFactsSchema, type GitFacts, type SavedMove } from './calls/git-facts.ts';
export { runBesideStore } from './calls/pipeline.ts';
export { StoreCall, type OpenStore } from './calls/store-call.ts';
export { findTask } from './find-task.ts';
export { randomId } from './ids.ts';
export * from './modes.ts';
export { isRunJob, type JobName } from './operations/runner-declarations.ts';
export { inputSchemaOf } from './input-schema.ts';
export { keepLooking, lookUntil } from './keep-looking.ts';
export { checkStoredFile } from './operations/uploads.ts';
export { UnderWay } from './under-way.ts';
export { checkShape, isBlank, isOptional, rankNeeded, ShapeRefusal } from './operation.ts';
export type { Operation, Success } from './operation.ts';
export { CLEARABLE } from './operations/change.ts';
export { DATE_ORDERS } from './operations/import.ts';
export type { PushResult } from './operations/commit.ts';
export type { Edge } from './operations/graph.ts';
export type { InboxItem } from './operations/inbox.ts';
export type * from './diff.ts';
export type * from './repo.ts';
export type { Branches } from '@vibe/core';
export type { RunTarget } from './operations/run-ledger.ts';
export type * from './runner.ts';
export type * from './store.ts';
export { acceptanceOf, asItStands, viewOfRun, type RunView } from './views/run-view.ts';
export type { Card, TreeLine } from './views/card.ts';
export type { TaskDetail, TaskRef, TaskResult } from './views/task-view.ts';
export type * from './private-files.ts';
export type * from './chat.ts';
export { inTurn } from './in-turn.ts';
export {
  folded,
  matching,
  orderOf,
  sql,
  SQLITE,
  type Dialect,
  type Param,
  type Sql,
} from './sql/filter.ts';
export { mayChangeCycles, restOf, rowOf, shortcutsOf } from './sql/row.ts';
export { COUNTED, MOST_FACETS, ProjectionView } from './sql/view.ts';
export type { Exchange, Exchanged, ExchangeInput } from './operations/exchange.ts';
export { cardsOf } from './views/card.ts';
export type * from './import/importer.ts';
