export { runChatDispatcher } from './chat/dispatcher.ts';
export type { Orphan } from './queue/run-owners.ts';
export type { QueuedJob } from './queue/jobs.ts';
export { loadOf, type Load } from './queue/load.ts';
export type { TeamInput, TeamOperationName, TeamOutput } from './team-operations.ts';
export { TEAM_CALL_NAMES, Team } from './team.ts';
export type { TeamCaller } from './request.ts';
