import type {
  Config,
  GuardValues,
  HandIn,
  Move,
  Notice,
  Refusal,
  StatedConfig,
  Task,
} from '@vibe/core';
import type { Chat } from './chat.ts';
import type { Importer, OnImport } from './import/importer.ts';
import type { Exchange } from './operations/exchange.ts';
import type { Repo } from './repo.ts';
import type { Runner } from './runner.ts';
import type { Store, StoreView, StoreWriter } from './store.ts';

/** Where a board's settings are written down. */
export interface SettingsFile {
  name: string;
  read: () => string;
  write: (text: string) => void | Promise<void>;
  /** The keys that it may have, if not all. */
  keys?: readonly string[];
  /** Refuses values that are well formed, and can't work in this project. */
  vet?: (values: StatedConfig) => Promise<void>;
  /** Notes that a person has chosen these values, so that they hold although the base has stricter ones. */
  noteChosen?: (values: GuardValues) => Promise<void>;
}

/** Where a task's work happens, and under which settings. */
export interface Project {
  config: Config;
  repo?: Repo;
  /** The folder that its tasks' file paths are relative to. */
  root?: string;
  /** On a board that spans projects, the name that this one's tasks have for it. */
  workspace?: string;
  /** Why its own settings can't be read. `config` is then the board's, and no gate can be judged. */
  broken?: Refusal;
}

/** The terms on which tasks were flagged `unattended` on this very board. They never travel with it. */
export interface Consents {
  has(terms: string, view: StoreView): boolean | Promise<boolean>;
  give(terms: string, writer: StoreWriter): void | Promise<void>;
}

/** What the git work around a write needs of the board. */
export interface Ledger {
  inProgress(): Promise<Pick<Task, 'id' | 'claim'>[]>;
  recordBase(id: string, base: string | null): Promise<unknown>;
  /** Sends a team what its reviewers and workers need of a hand-in. Gives what went wrong. */
  share?(id: string, handIn: HandIn): Promise<Notice[]>;
}

/** What only a team's board knows of its caller. */
export interface TeamSide {
  /** Whether the caller is a clone, which does what a write needs of git. */
  ownGit: boolean;
  /** Whether a run was last begun or resumed by the caller, in the clone that it calls from. */
  carries(view: StoreView, runId: string): Promise<boolean>;
  /** Makes that so. */
  carry(writer: StoreWriter, runId: string, taskId: string): Promise<void>;
}

/** What a board is made of. */
export interface BoardParts {
  store: Store;
  /** The settings now in force. Asked for on every call, so that an edit takes effect at once. */
  config: () => Config;
  settings?: SettingsFile;
  /** The name of the person at this board. */
  person: () => Promise<string>;
  repo?: Repo;
  /** The folder that the tasks' file paths are relative to. */
  root?: string;
  /** Makes it a board that spans projects. Gives the one that a folder lies in, if there is one. */
  projectAt?: (folder: string) => Project | null;
  consents?: Consents;
  /** Makes it a team's board, which has no checkout. */
  team?: TeamSide;
  /** Where a clone that works online finds the board, which is then not in `store`. */
  ledger?: Ledger;
  /** Loads the way to a team's copy of the board. */
  exchange?: () => Promise<Exchange>;
  /** Loads what reads other tools' files. */
  importer?: () => Promise<Importer>;
  /** The folder in which another tool's board would lie. Without it, no path is imported. */
  importsIn?: string;
  onImport?: OnImport;
  /** The flag that a command needs to find this board, such as `--global`. */
  boardFlag?: string;
  /** What every call should be told about the board as a whole. */
  notices?: () => Notice[];
  /** Loads what runs commands and agents on this machine. */
  runner?: () => Promise<Runner>;
  /** Loads the way to chat, if a channel is set up. */
  chat?: () => Promise<Chat> | undefined;
  /** From now until the board closes, retries what is undelivered and hears replies. */
  attendChat?: () => void;
  /** Whether this machine has a schedule for the board, which is quicker to ask than the runner. */
  hasSchedule?: () => boolean;
  /** Fires when the board is being closed. */
  closing?: AbortSignal;
  /** Whether a process here is carrying a run, was and is gone, or never was. */
  runnerOf?: (runId: string) => 'live' | 'gone' | 'elsewhere';
  /** Told of each change of status, once it is saved. */
  onMove?: (move: Move) => void;
  /** Called once a write is saved, and before it is acknowledged. */
  afterWrite?: () => Promise<void>;
  now?: () => number;
}
