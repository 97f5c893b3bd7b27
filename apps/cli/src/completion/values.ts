// What the value of a flag, or an argument, can be.
import { Option, type Argument, type Command } from 'commander';
import { CLEARABLE, DATE_ORDERS, type Board } from '@vibe/board/internal';
import {
  ACCEPT_WAYS,
  LOG_KINDS,
  PRIORITIES,
  RESUME_POINTS,
  STATUSES,
  TASK_TYPES,
  TOOLS,
  VERDICTS,
  VERIFY_TOOLS,
} from '@vibe/core/internal';
import { EXPORT_FORMATS } from '@vibe/importers/export';
import { EDITOR_CHOICES } from '@vibe/local/init';
import { CHANNEL_KINDS } from '@vibe/notify';
import { withBoard, type CommonFlags } from '../command.ts';
import { WORKFLOW_ACTIONS } from '../commands/workflows.ts';

/** A word that may be typed, with what it stands for. */
export interface Offer {
  word: string;
  note?: string;
}

/** Such words, or the shell's own completion of file names. */
export type Offers = Offer[] | 'files';

/** A place for a value. */
export type Slot = Option | Argument;

type Lookup = (board: Board, typed: string) => Promise<Offer[]>;

const [RECENT_TASKS, MOST_TASKS] = [50, 1000];

/** The latest tasks or, once part of an id is typed, any that has it, archived ones too. */
const tasks: Lookup = async (board, typed) => {
  const query = typed
    ? { keyword: typed, includeArchived: true, limit: MOST_TASKS }
    : { limit: RECENT_TASKS };
  const page = await board.listTasks({ ...query, children: true, skipCommits: true });
  return page.tasks.map(({ id, title }) => ({ word: id, note: title }));
};

const named = (list: { name: string }[]): Offer[] => list.map(({ name }) => ({ word: name }));
const workflows: Lookup = async (board) => named((await board.listWorkflows({})).workflows);
const agents: Lookup = async (board) => named((await board.listWorkflows({})).agents);
const channels: Lookup = async (board) => named((await board.getChat({})).channels);

/** Priorities and types are read in any letter case, and lower case is quicker to type. */
const lower = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());

/** By a flag or a placeholder as the help shows it. One with its command's name comes first. */
const VALUES: Record<string, readonly string[] | 'files' | Lookup> = {
  '<id>': tasks,
  '<workflow>': workflows,
  '--workflow': workflows,
  'workflow <name>': workflows,
  '--agent': agents,
  'remove <name>': channels,

  '<status>': STATUSES,
  '<type>': lower(TASK_TYPES),
  '<priority>': lower(PRIORITIES),
  '<verdict>': VERDICTS,
  '--kind': LOG_KINDS,
  '--clear': CLEARABLE,
  '--how': ACCEPT_WAYS,
  '--from': RESUME_POINTS,
  '--editor': EDITOR_CHOICES,
  '--date-order': DATE_ORDERS,
  'import --format': Object.keys(TOOLS),
  'export --format': EXPORT_FORMATS,
  'verify <tool>': VERIFY_TOOLS,
  'workflow <action>': WORKFLOW_ACTIONS,
  'add <kind>': CHANNEL_KINDS,

  '<path>': 'files',
  '<file>': 'files',
  '<dir>': 'files',
  '<target>': 'files',

  // These ids are not those of tasks.
  '--reply-to': [],
  '--client-id': [],
  '--conversation-id': [],
};

/** The values that a slot of this command takes, on the board that the flags name. */
export async function valuesOf(
  command: Command,
  slot: Slot,
  typed: string,
  flags: CommonFlags,
): Promise<Offers> {
  const names = slot instanceof Option ? slot.flags.split(/,? /) : [`<${slot.name()}>`];
  const keys = [...names.map((name) => `${command.name()} ${name}`), ...names];
  const values = slot.argChoices ?? keys.map((key) => VALUES[key]).find(Boolean) ?? [];
  if (typeof values === 'function') return withBoard(flags, (board) => values(board, typed));
  return values === 'files' ? values : values.map((word) => ({ word }));
}
