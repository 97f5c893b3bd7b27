import type { AgentRequest } from './contract.ts';
import { decides } from './decides.ts';
import { modelFlag, type Driver } from './driver.ts';
import { configFor } from './opencode-config.ts';
import { emptiedFilesText, projectPluginFiles } from './opencode-plugins.ts';
import { timeOfRetryAfter } from './retry-time.ts';
import { eventListener, wholeLines, type Json } from './stream.ts';
import { diffOf, hunksOf, toolCall } from './tool-text.ts';
import { EXIT_GRACE_MS, isAmount, type Turn } from './turn.ts';

/**
 * How long to wait for more output. opencode has no closing event, and goes on after it has
 * summarised a long conversation.
 */
const MAY_GO_ON_MS = 60_000;

/** Of more text than this in one step, the end is the answer. */
const LONGEST_ANSWER = 2_000_000;

function finishStep(turn: Turn, step: Json, stepText: string, request: AgentRequest): void {
  const tokens = step.at('tokens');
  turn.count(
    tokens.sum('input') + tokens.at('cache').sum('read', 'write'),
    tokens.sum('output', 'reasoning'),
  );
  const cost = step.at('cost').value;
  if (isAmount(cost)) turn.spent.costUsd = (turn.spent.costUsd ?? 0) + cost;
  if (step.text('reason') === 'stop') {
    const lastText = stepText.slice(-LONGEST_ANSWER).trim();
    const graceMs = decides(lastText, request) ? EXIT_GRACE_MS : MAY_GO_ON_MS;
    turn.conclude({ is: 'answer', text: lastText }, graceMs);
  } else turn.stopIfOverBudget();
}

function sayToolUse(turn: Turn, part: Json, cwd: string): void {
  const [call, tool, state] = [part.text('callID'), part.text('tool'), part.at('state')];
  const input = state.at('input');
  const failed = state.text('status') === 'error' || state.at('metadata').sum('exit') !== 0;
  const diff =
    tool === 'write'
      ? diffOf('', input.text('content'))
      : hunksOf(state.at('metadata').text('diff'));
  turn.say('tool', toolCall(tool, input, cwd), { call });
  if (diff && !failed) turn.say('diff', diff, { call });
  else turn.say('output', state.text('output') || state.text('error'), { call, failed });
}

function fail(turn: Turn, error: Json): void {
  const status = error.at('data').sum('statusCode');
  const text = `${status || error.text('name')} ${error.at('data').text('message')}`.trim();
  if (status === 401 || error.text('name') === 'ProviderAuthError') {
    turn.conclude({ is: 'not-signed-in', text }, 0);
  } else if (status === 429) {
    const retryAt = timeOfRetryAfter(error.at('data').at('responseHeaders').text('retry-after'));
    turn.conclude({ is: 'rate-limited', text, retryAt });
  } else turn.conclude({ is: 'failed', text }, MAY_GO_ON_MS);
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

function promptOf({ prompt, cwd, emptied = [] }: AgentRequest): string {
  return emptied.length > 0 ? `${emptiedFilesText(emptied, cwd)}\n\n${prompt}` : prompt;
}

/** opencode, through `opencode run`, which reports the tokens and cost of every request as its ACP server does not. */
export const opencode: Driver = {
  restartsForMessages: true,
  filesToEmpty: projectPluginFiles,
  tidy: (stderr) => [...new Set(stderr.split('\n').map(gistOf))].join('\n'),
  invoke: (agent, request) => ({
    args: [
      ['run', '--format', 'json', '--title', 'vibe', '--dir', request.cwd, '--agent', 'vibe'],
      // Only its log tells that it is retrying, and what an "UnknownError" was.
      ['--print-logs', '--log-level', 'ERROR'],
      request.session ? ['--session', request.session.id] : [],
      modelFlag(agent, request),
      agent.args ?? [],
    ].flat(),
    input: promptOf(request),
    // A project's config could start MCP servers and tools, and opencode rewrites it on reading.
    env: {
      OPENCODE_CONFIG_CONTENT: configFor(request),
      OPENCODE_DISABLE_PROJECT_CONFIG: '1',
    },
  }),
  listen(turn, request) {
    if (request.confinement !== 'vibe' && projectPluginFiles(request.cwd).length > 0)
      turn.say(
        'note',
        "opencode runs this project's plugins, as only Vibe's sandbox can hide them.",
      );
    let stepText = '';
    const log = wholeLines((lines) => noteRetries(turn, lines));
    const events = eventListener(turn, (event) => {
      const type = event.text('type');
      const part = event.at('part');
      if (turn.verdict?.is === 'over-budget' && type !== 'step_finish') return;
      if (type === 'step_start') {
        stepText = '';
        turn.sessionId = event.text('sessionID') || undefined;
        turn.reopen();
        turn.replied();
      } else if (type === 'text') {
        stepText += `\n\n${part.text('text').trimEnd()}`;
        if (stepText.length > LONGEST_ANSWER * 2) stepText = stepText.slice(-LONGEST_ANSWER);
        turn.say('text', part.text('text'));
      } else if (type === 'tool_use') sayToolUse(turn, part, request.cwd);
      else if (type === 'step_finish') finishStep(turn, part, stepText, request);
      else if (type === 'error') fail(turn, event.at('error'));
    });
    return { ...events, stderr: (text) => log.write(text) };
  },
};
