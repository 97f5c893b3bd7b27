import fs from 'node:fs';
import path from 'node:path';
import { answerSchema } from './answer-schema.ts';
import { loggedUsage } from './codex-usage.ts';
import type { AgentRequest } from './contract.ts';
import { modelFlag, type Driver } from './driver.ts';
import { withInstructions } from './instructions.ts';
import { eventListener, toolCall, type Json } from './stream.ts';
import type { FailureKind, Turn } from './turn.ts';

function permissionFlags({ canEdit, canRunCommands, cwd }: AgentRequest): string[] {
  // A worktree shares the trust given to its repo, whose MCP servers then start outside the sandbox.
  const folder = JSON.stringify(fs.realpathSync.native(cwd));
  return [
    ['-c', `projects={${folder}={trust_level="untrusted"}}`],
    ['-c', 'approval_policy="never"'],
    // The read-only sandbox refuses even a temporary file, so no test could run in it.
    ['--sandbox', canEdit || canRunCommands ? 'workspace-write' : 'read-only'],
    canRunCommands
      ? ['-c', 'sandbox_workspace_write.network_access=true']
      : ['--disable', 'shell_tool'],
  ].flat();
}

function writeSchema({ scratch, ...request }: AgentRequest): string {
  const file = path.join(scratch, 'answer.schema.json');
  fs.mkdirSync(scratch, { recursive: true });
  fs.writeFileSync(file, answerSchema(request, { strict: true }));
  return file;
}

/** Classifies a failure by its message, as Codex gives the cause only in words. */
function failureKindOf(message: string): FailureKind {
  if (/status:? 401|missing environment variable|(log|sign) in again/i.test(message)) {
    return 'not-signed-in';
  }
  return /status:? 429|(rate|usage) limit|quota exceeded/i.test(message)
    ? 'rate-limited'
    : 'failed';
}

function sayStarted(turn: Turn, item: Json, cwd: string): void {
  const type = item.text('type');
  if (type === 'command_execution') {
    const command = item.text('command').replace(/^\S*sh -l?c (['"]?)(.*)\1$/s, '$2');
    turn.say('tool', `shell ${command}`);
  } else if (type === 'mcp_tool_call') {
    turn.say('tool', toolCall(item.text('tool'), item.at('arguments'), cwd));
  }
}

function sayCompleted(turn: Turn, item: Json, cwd: string): void {
  const type = item.text('type');
  if (type === 'agent_message') turn.say('text', item.text('text'));
  else if (type === 'command_execution') turn.say('output', item.text('aggregated_output'));
  else if (type === 'error') turn.say('note', item.text('message'));
  else if (type === 'file_change') {
    for (const change of item.at('changes').items()) {
      turn.say('tool', toolCall(change.text('kind'), change, cwd));
    }
  }
}

/** Adds Codex's token usage to a turn. Its two totals already include the cached and the reasoning tokens. */
function count(turn: Turn, usage: Json | undefined): void {
  if (usage) turn.count(usage.sum('input_tokens'), usage.sum('output_tokens'));
}

/** Codex, through `codex exec`. */
export const codex: Driver = {
  title: () => 'Codex',
  remedies: {
    install: 'Install it with `npm install -g @openai/codex`.',
    signIn: "Run `codex login`, or set the key of the provider that Codex's config.toml names.",
    rateLimit: 'Wait for the limit to reset; /status in Codex shows when.',
  },
  invoke: (agent, request) => ({
    args: [
      ['exec', '--json', '--skip-git-repo-check', '--disable', 'unbounded_connection_retries'],
      permissionFlags(request),
      ['--output-schema', writeSchema(request)],
      modelFlag(agent, request),
      agent.args ?? [],
      '-',
    ].flat(),
    input: withInstructions(request),
  }),
  listen(turn, { cwd, env }) {
    let thread = '';
    let lastText = '';
    const events = eventListener(turn, (event) => {
      const type = event.text('type');
      const item = event.at('item');
      if (type === 'thread.started') thread = event.text('thread_id');
      else if (type === 'item.started') sayStarted(turn, item, cwd);
      else if (type === 'item.completed') {
        turn.retrying = undefined;
        if (item.text('type') === 'agent_message') lastText = item.text('text');
        sayCompleted(turn, item, cwd);
      } else if (type === 'turn.completed') {
        count(turn, event.at('usage'));
        turn.conclude({ is: 'answer', text: lastText });
      } else if (type === 'turn.failed') {
        const text = event.at('error').text('message');
        turn.conclude({ is: failureKindOf(text), text });
      } else if (type === 'error') {
        const text = event.text('message');
        turn.retrying = {
          is: failureKindOf(text),
          text: text.replace(/^Reconnecting.*?\((.*)\)$/s, '$1'),
        };
        if (turn.retrying.is === 'not-signed-in') turn.conclude(turn.retrying, 0);
        else turn.say('note', text);
      }
    });
    return {
      ...events,
      end(succeeded) {
        events.end(succeeded);
        if (thread && !turn.spent.tokens)
          count(turn, loggedUsage(thread, { ...process.env, ...env }));
      },
    };
  },
};
