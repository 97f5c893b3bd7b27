import type { Agent, AgentRequest } from './contract.ts';
import type { Turn } from './turn.ts';

/** What a program is given for one turn. */
export interface Invocation {
  args: string[];
  input: string;
  env?: Record<string, string>;
}

/** Takes a program's output as it comes. */
export interface Listener {
  stdout: (text: string) => void;
  stderr?: (text: string) => void;
  /** No more output will come. `succeeded` is whether the program exited by itself, with 0. */
  end: (succeeded: boolean, stopped?: boolean) => void;
}

/** How to talk to one kind of agent. */
export interface Driver {
  /** The agent's name in messages. */
  title(agent: Agent): string;
  remedies: { install: string; signIn?: string; rateLimit?: string };
  /** Whether the CLI reports its cost when it is interrupted, as by Ctrl-C. */
  reportsOnInterrupt?: boolean;
  /** Makes the CLI's stderr fit for an error message. */
  tidy?(stderr: string): string;
  invoke(agent: Agent, request: AgentRequest): Invocation;
  listen(turn: Turn, request: AgentRequest): Listener;
}

/** The flag that picks the model: the role's, else the agent's, else none. */
export function modelFlag(agent: Agent, request: AgentRequest): string[] {
  const model = request.model ?? agent.model;
  return model ? ['--model', model] : [];
}
