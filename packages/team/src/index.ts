export { carryMessages } from './chat/postman.ts';
export type { Orphan } from './queue/carriers.ts';
export type { Offer, QueuedJob, WorkerListing } from './queue/jobs.ts';
export { loadOf, type Load } from './queue/load.ts';
export type { SharedWork } from './shared-work.ts';
export type { TeamInput, TeamOperationName, TeamOutput } from './team-operations.ts';
export { CALLS, Team, type Feed, type TeamHost } from './team.ts';
export type { Visitor } from './visit.ts';
