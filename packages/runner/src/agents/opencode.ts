import type { AgentRequest } from './contract.ts';
import { decides } from './decides.ts';
import { modelFlag, type Driver } from './driver.ts';
import { withInstructions } from './instructions.ts';
import { configFor, hasPlugins } from './opencode-config.ts';
import { eventListener, toolCall, wholeLines, type Json } from './stream.ts';
import { EXIT_GRACE_MS, type Turn } from './turn.ts';

/**
 * How long to wait for more output. opencode has no closing event, and goes on after it has
 * summarised a long conversation.
 */
const MAY_GO_ON_MS = 60_000;

function finishStep(turn: Turn, step: Json, lastText: string, request: AgentRequest): void {
  const tokens = step.at('tokens');
  turn.count(
    tokens.sum('input') + tokens.at('cache').sum('read', 'write'),
    tokens.sum('output', 'reasoning'),
  );
  const cost = step.at('cost').value;
  if (typeof cost === 'number') turn.spent.costUsd = (turn.spent.costUsd ?? 0) + cost;
  if (step.text('reason') === 'stop') {
    const graceMs = decides(lastText, request) ? EXIT_GRACE_MS : MAY_GO_ON_MS;
    turn.conclude({ is: 'answer', text: lastText }, graceMs);
  } else if ((turn.spent.costUsd ?? 0) >= (request.budgetUsd ?? Infinity)) {
    turn.conclude({ is: 'over-budget' }, 0);
  }
}

function fail(turn: Turn, error: Json): void {
  const status = error.at('data').sum('statusCode');
  const text = `${status || error.text('name')} ${error.at('data').text('message')}`.trim();
  if (status === 401 || error.text('name') === 'ProviderAuthError') {
    turn.conclude({ is: 'not-signed-in', text }, 0);
  } else if (status === 429) turn.conclude({ is: 'rate-limited', text });
  else turn.conclude({ is: 'failed', text }, MAY_GO_ON_MS);
}

/** A line of opencode's log without the stack trace and the ids. Any other line is left as it is. */
function gistOf(line: string): string {
  if (!line.startsWith('timestamp=')) return line;
  return /\berror="((?:[^"\\]|\\.)*)"/.exec(line)?.[1] ?? '';
}

function noteRetries(turn: Turn, lines: string): void {
  for (const line of lines.split('\n')) {
    if (!line.includes('message="stream error"')) continue;
    const text = gistOf(line);
    const isLimit = /too many requests|(rate|usage).limit|quota/i.test(text);
    turn.retrying = { is: isLimit ? 'rate-limited' : 'failed', text };
    turn.say('note', `The request to the model failed (${text}).`);
  }
}

/** opencode, through `opencode run`. */
export const opencode: Driver = {
  title: () => 'opencode',
  remedies: {
    install: 'Install it with `npm install -g opencode-ai`.',
    signIn: 'Run `opencode auth login` for the provider of the model that it uses.',
    rateLimit: "Wait for the provider's limit to reset, or give the agent another `model`.",
  },
  tidy: (stderr) => [...new Set(stderr.split('\n').map(gistOf))].join('\n'),
  invoke: (agent, request) => ({
    args: [
      ['run', '--format', 'json', '--title', 'vibe', '--dir', request.cwd, '--agent', 'vibe'],
      // Only its log tells that it is retrying, and what an "UnknownError" was.
      ['--print-logs', '--log-level', 'ERROR'],
      modelFlag(agent, request),
      agent.args ?? [],
    ].flat(),
    input: withInstructions(request),
    // A project's config could start MCP servers and tools, and opencode rewrites it on reading.
    env: { OPENCODE_CONFIG_CONTENT: configFor(request), OPENCODE_DISABLE_PROJECT_CONFIG: '1' },
  }),
  listen(turn, request) {
    if (hasPlugins(request.cwd)) {
      turn.say('note', "opencode loads this project's plugins, whatever the role may do.");
    }
    let lastText = '';
    const log = wholeLines((lines) => noteRetries(turn, lines));
    const events = eventListener(turn, (event) => {
      const type = event.text('type');
      const part = event.at('part');
      if (turn.verdict?.is === 'over-budget' && type !== 'step_finish') return;
      if (type === 'step_start') {
        lastText = '';
        turn.retrying = undefined;
        turn.reopen();
      } else if (type === 'text') {
        lastText = `${lastText}\n\n${part.text('text')}`.trim().slice(-2_000_000);
        turn.say('text', part.text('text'));
      } else if (type === 'tool_use') {
        const state = part.at('state');
        turn.say('tool', toolCall(part.text('tool'), state.at('input'), request.cwd));
        turn.say('output', state.text('output') || state.text('error'));
      } else if (type === 'step_finish') finishStep(turn, part, lastText, request);
      else if (type === 'error') fail(turn, event.at('error'));
    });
    return { ...events, stderr: (text) => log.write(text) };
  },
};
