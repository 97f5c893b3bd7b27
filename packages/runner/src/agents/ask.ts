import {
  addSpent,
  cliOf,
  hasOwnSandbox,
  messageOf,
  Refusal,
  type Spent,
} from '@vibe/core/internal';
import type { Ending } from '../process/supervise.ts';
import { acp } from './acp/index.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { command as commandDriver } from './command.ts';
import type { Agent, AgentRequest, AgentResult, AgentSession } from './contract.ts';
import type { Driver } from './driver.ts';
import { agentFailed, notInstalled, timedOut, titleOf } from './failures.ts';
import { commandOf, locate } from './find.ts';
import { interruptionText, type Message } from './inbox.ts';
import { withInstructions } from './instructions.ts';
import { launchAgent, type Launched } from './launch.ts';
import { opencode } from './opencode.ts';
import type { Turn } from './turn.ts';
import { versionOf } from './version.ts';

const NATIVE_DRIVERS: Record<string, Driver | undefined> = { claude, codex, opencode };

/** The files of the project in `cwd` that the sandbox must show an agent as empty. */
export function filesToEmpty({ driver }: Pick<Agent, 'driver'>, cwd: string): string[] {
  return NATIVE_DRIVERS[driver ?? '']?.filesToEmpty?.(cwd) ?? [];
}

const driverOf = ({ driver }: Agent): Driver =>
  driver ? (NATIVE_DRIVERS[driver] ?? acp) : commandDriver;

function howItEnded(ending: Ending): string {
  if (ending.how === 'not-started') return `It could not be started (${ending.why}).`;
  const code = ending.how === 'exited' ? ending.exitCode : null;
  if (code === 0) return 'It exited before it had answered.';
  return code === null ? 'A signal ended it.' : `It exited with code ${code}.`;
}

/** Whether a program failed by itself before its model replied, as one does that can't find its session. */
function failedAtStart({ turn, stopCause }: Launched): boolean {
  const isStopped = stopCause !== undefined && stopCause !== 'finished';
  return !isStopped && !turn.hasReplied && (turn.verdict?.is ?? 'failed') === 'failed';
}

async function refusalOf(
  agent: Agent,
  request: AgentRequest,
  command: readonly string[],
  launched: Launched,
): Promise<Refusal> {
  const { turn, stopCause, ending, stderr } = launched;
  const { verdict, retrying } = turn;
  const { redact } = request;
  if (stopCause === 'timed-out') {
    const text = redact(retrying?.text ?? '');
    return retrying?.is === 'rate-limited'
      ? agentFailed(agent, { ...retrying, text })
      : timedOut(agent, request.timeoutMs, text);
  }
  const failure =
    verdict && verdict.is !== 'answer' && verdict.is !== 'over-budget'
      ? verdict
      : ({ is: 'failed', text: howItEnded(ending) } as const);
  const tail = failure.is === 'failed' ? redact(stderr).trim().slice(-1000) : '';
  // Asking costs a start of the CLI, and one that is too old fails on the first flag that it does not know.
  const version =
    cliOf(agent)?.testedVersion && failedAtStart(launched)
      ? await versionOf(command, request)
      : undefined;
  return agentFailed(agent, { ...failure, text: `${redact(failure.text)}\n${tail}` }, version);
}

/** Starts the agent's program, and starts it again to give it a message or if its session is gone. */
async function converse(agent: Agent, request: AgentRequest): Promise<AgentResult> {
  const program = locate(agent, request.env.PATH);
  if (!program) throw notInstalled(agent);
  const command = commandOf(agent).with(0, program);
  const { inbox, budgetUsd } = request;
  const driver = driverOf(agent);
  if (request.confinement === 'own' && !hasOwnSandbox(agent)) {
    const text = `${titleOf(agent)} has no sandbox that Vibe can turn on, so it is not confined.`;
    request.onUtterance({ kind: 'note', text });
  }
  const endsAt = performance.now() + request.timeoutMs;
  let next: { prompt: string; session: AgentSession; messages?: Message[] } | undefined =
    request.resume;
  let spent: Spent = {};
  for (;;) {
    const earlier: AgentSession | undefined = next?.session;
    const sessionOf = ({ sessionId: id, spent: more }: Turn): AgentSession | undefined =>
      id ? { id, spent: addSpent(earlier?.spent ?? {}, more) } : undefined;
    const messages = next?.messages ?? [];
    const launched = await launchAgent(
      agent,
      {
        ...request,
        prompt: next?.prompt ?? (agent.driver ? withInstructions(request) : request.prompt),
        session: earlier,
        timeoutMs: endsAt - performance.now(),
        budgetUsd: budgetUsd === undefined ? undefined : budgetUsd - (spent.costUsd ?? 0),
      },
      {
        driver,
        command,
        inbox,
        onReply(turn) {
          request.onPromptRead?.(sessionOf(turn));
          for (const message of messages) message.markRead();
        },
      },
    );
    const { turn, stopCause } = launched;
    const { verdict } = turn;
    spent = addSpent(spent, turn.spent);
    const session = turn.hasReplied ? sessionOf(turn) : undefined;
    const counted = { spent, ...(session && { session }) };
    if (stopCause === 'stopped' || (request.signal.aborted && verdict?.is !== 'answer'))
      return { ended: 'stopped', ...counted };
    if (stopCause === 'message' && session && inbox) {
      next = { session, prompt: interruptionText(inbox.unread), messages: inbox.unread };
    } else if (earlier && failedAtStart(launched)) {
      const text =
        'The agent could not go on with its session, so it starts again from the handoffs.';
      request.onUtterance({ kind: 'note', text });
      next = undefined;
    } else if (verdict?.is === 'answer') {
      return { ended: 'answered', answer: request.redact(verdict.text), ...counted };
    } else if (verdict?.is === 'over-budget') {
      return { ended: 'over-budget', ...counted };
    } else {
      const refusal = await refusalOf(agent, request, command, launched);
      return { ended: 'failed', error: refusal.toJSON(), ...counted };
    }
  }
}

/** Has an agent take one role's turn. Whatever it does, this resolves, with none of it left running. */
export async function askAgent(agent: Agent, request: AgentRequest): Promise<AgentResult> {
  if (request.signal.aborted) return { ended: 'stopped', spent: {} };
  if ((request.budgetUsd ?? Infinity) <= 0) return { ended: 'over-budget', spent: {} };
  try {
    return await converse(agent, request);
  } catch (error) {
    const why =
      error instanceof Refusal
        ? error
        : agentFailed(agent, { is: 'failed', text: messageOf(error) });
    return { ended: 'failed', error: why.toJSON(), spent: {} };
  }
}
