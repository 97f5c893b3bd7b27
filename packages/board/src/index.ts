// The public API, which the README describes. Vibe's own packages import the rest from `@vibe/board/internal`.
export { createBoard, operations } from './board.ts';
export type { Board, BoardHost, InputOf, OperationName, OutputOf } from './board.ts';
export type { BoardOptions } from './modes.ts';
export type { Success } from './operation.ts';
export type * from './store.ts';
export type { TaskDetail, TaskResult } from './views/task-view.ts';
