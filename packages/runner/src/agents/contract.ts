import type { TranscriptEntry } from '@vibe/board/internal';
import type { AgentSettings, Decision, RefusalData, Spent } from '@vibe/core/internal';
import type { ProcessOptions } from '../process/supervise.ts';
import type { Inbox } from './inbox.ts';

/** An agent that is ready to be asked: a known CLI, or any command. */
export interface Agent extends AgentSettings {
  name: string;
}

/** Something that an agent said or did. */
export interface Utterance extends Pick<TranscriptEntry, 'text' | 'call' | 'failed'> {
  kind: Exclude<TranscriptEntry['kind'], 'start' | 'end' | 'message'>;
}

/** A conversation that an agent CLI keeps, and can go on with in a later process. */
export interface AgentSession {
  id: string;
  /** What has been counted for it so far. Some CLIs report a resumed session's totals. */
  spent: Spent;
}

/** A key of the answer that only some steps have. */
export type Extra = 'request' | 'tests' | 'tasks';

/** One role's turn. */
export interface AgentRequest extends ProcessOptions {
  prompt: string;
  /** A session to go on with, and what to tell it. If it is gone, a new one is given `prompt`. */
  resume?: { session: AgentSession; prompt: string };
  /** The messages that arrive for the agent while it works. */
  inbox?: Inbox;
  /** Called once the model has replied to a prompt, with the session if the agent has one. */
  onPromptRead?(session: AgentSession | undefined): void;
  /** The words that the answer's `decision` may be. */
  decisions: readonly Decision[];
  extras?: readonly Extra[];
  canEdit: boolean;
  canRunCommands: boolean;
  /**
   * Which sandbox holds the agent. Inside `vibe`'s, the CLI's own is turned off, as sandboxes don't nest
   * everywhere. With `own`, the CLI's is turned on. With `none`, each CLI does as it does by default.
   */
  confinement: 'vibe' | 'own' | 'none';
  /** The files that the sandbox shows the agent as empty. */
  emptied?: readonly string[];
  /** The model to use, in place of the agent's own. */
  model?: string;
  timeoutMs: number;
  /** What is left of the run's `max_cost_usd`. */
  budgetUsd?: number;
  /** A folder outside the worktree, for files that the CLI must be given. */
  scratch: string;
  /** Folders outside the worktree that the role may read, such as the one with the attachments. */
  readable?: readonly string[];
  /** The project's folder in the user's own checkout, whose settings for the CLI may forbid things. */
  projectRoot?: string;
  /** Hides the secrets in what the agent says. */
  redact: (text: string) => string;
  onUtterance(utterance: Utterance): void;
}

/** What came of a turn. `spent` is what is known of it, however it ended. */
export type AgentResult = { spent: Spent; session?: AgentSession } & (
  | { ended: 'answered'; /** JSON or Markdown, not yet checked. */ answer: string }
  | { ended: 'failed'; error: RefusalData }
  | { ended: 'over-budget' | 'stopped' }
);
