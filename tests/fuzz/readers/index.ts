// A reader has `samples`, of which the files that fit `edits` are damaged. `read` gives a result or
// throws a coded refusal. `use` puts the result to work, and may throw nothing at all.
import { chat } from './chat.ts';
import { config } from './config.ts';
import { decisions } from './decisions.ts';
import { events } from './events.ts';
import { importers } from './imports.ts';
import { plans } from './plans.ts';
import { roles, workflows } from './workflows.ts';

export const READERS = { events, decisions, workflows, roles, plans, ...importers, chat, config };
