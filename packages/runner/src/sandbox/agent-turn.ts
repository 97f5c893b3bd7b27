// Confines one turn of an agent.
import type { BoardHost } from '@vibe/board/internal';
import { describeDenial, type AgentSettings, type Denial, type Notice } from '@vibe/core/internal';
import { filesToEmpty } from '../agents/ask.ts';
import type { AgentRequest } from '../agents/contract.ts';
import type { ProcessOptions } from '../process/supervise.ts';
import { withPurpose } from './for-checkout.ts';
import { isUnconfined } from './unconfined.ts';

/** An agent's turn, as far as its sandbox depends on it. */
export interface TurnRights extends Pick<
  AgentRequest,
  'canEdit' | 'canRunCommands' | 'scratch' | 'readable'
> {
  agent: AgentSettings;
  /** The board, and the name under which the agent calls it. */
  host: BoardHost;
  name: string;
  taskId?: string;
  notify: (...notices: Notice[]) => void;
}

function noticeOf(denial: Denial): Notice {
  const { cause, remedy } = describeDenial(denial);
  return { code: 'SANDBOX_DENIED', message: `In the agent's turn, ${cause}. ${remedy}` };
}

/** The options for an agent's process, and which sandbox its driver is to count on. */
export function confineAgent(
  options: ProcessOptions,
  {
    agent,
    host,
    name,
    taskId,
    canEdit,
    canRunCommands,
    scratch,
    readable = [],
    notify,
  }: TurnRights,
): ProcessOptions & Pick<AgentRequest, 'confinement' | 'emptied'> {
  if (!options.sandbox)
    return {
      ...options,
      confinement: process.platform === 'darwin' && isUnconfined() ? 'own' : 'none',
    };
  // A command of the user's own may write whatever its role, and what it writes is set aside.
  const readsOnly = agent.driver !== undefined && !canEdit && !canRunCommands;
  // Like a caller of the local server that lacks its token, it can't give consent to unattended work.
  const board = host.as(name, undefined, { tokenless: true });
  const emptied = filesToEmpty(agent, options.cwd);
  const purpose = {
    is: 'agent',
    agent,
    access: { board, taskId },
    readable: [scratch, ...readable],
    emptied,
    readsOnly,
  } as const;
  return {
    ...withPurpose(options, purpose),
    confinement: 'vibe',
    emptied,
    onDenied: (denial) => notify(noticeOf(denial)),
  };
}
