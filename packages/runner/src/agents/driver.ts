import type { Writable } from 'node:stream';
import type { Agent, AgentRequest, AgentSession } from './contract.ts';
import type { Message } from './inbox.ts';
import type { Turn } from './turn.ts';

/** What one start of an agent's program is for: a prompt, in a new session or in `session`. */
export interface DriverRequest extends Omit<AgentRequest, 'resume' | 'inbox' | 'onPromptRead'> {
  session?: AgentSession;
}

/** What a program is started with. */
export interface Invocation {
  args: string[];
  /** All of its stdin. Left out by a driver that talks to the program as it runs. */
  input?: string;
  env?: Record<string, string>;
}

/** Takes a program's output as it comes, and may talk back to it. */
export interface Listener {
  /** The program has started, and reads from `stdin`. */
  start?: (stdin: Writable) => void;
  /** Gives the agent a message while it works. */
  send?: (message: Message) => void;
  stdout: (text: string) => void;
  stderr?: (text: string) => void;
  /** No more output will come. `succeeded` is whether the program exited by itself, with 0. */
  end: (succeeded: boolean, stopped?: boolean) => void | Promise<void>;
}

/** How to talk to one kind of agent. */
export interface Driver {
  /** Whether the CLI reports its cost when it is interrupted, as by Ctrl-C. */
  reportsOnInterrupt?: boolean;
  /** Whether the CLI is given a message by stopping it and resuming its session. */
  restartsForMessages?: boolean;
  /** The project's files whose code the CLI would run whatever its flags say. The sandbox shows them as empty. */
  filesToEmpty?(cwd: string): string[];
  /** Makes the CLI's stderr fit for an error message. */
  tidy?(stderr: string): string;
  invoke(agent: Agent, request: DriverRequest): Invocation;
  listen(turn: Turn, request: DriverRequest, agent: Agent): Listener;
}

/** The model to use: the role's, else the agent's, else none. */
export function modelOf(agent: Agent, request: DriverRequest): string | undefined {
  return request.model ?? agent.model;
}

/** The flag that picks the model, if one is named. */
export function modelFlag(agent: Agent, request: DriverRequest, flag = '--model'): string[] {
  const model = modelOf(agent, request);
  return model ? [flag, model] : [];
}
