import { expect, test } from 'vitest';
import { agentOfShell } from './agent-shell.ts';

test.each([
  [{ CLAUDECODE: '1', CLAUDE_CODE_CHILD_SESSION: '1' }, 'claude'],
  [{ AI_AGENT: 'claude-code_2-1-358_agent' }, 'claude'],
  [{ CODEX_THREAD_ID: '019a' }, 'codex'],
  [{ CODEX_SESSION_ID: '019a' }, 'codex'],
  [{ CODEX_CI: '1' }, 'codex'],
  [{ GEMINI_CLI: '1' }, 'gemini'],
  [{ OPENCODE: '1', AGENT: '1' }, 'opencode'],
  [{ AGENT: '1' }, 'agent'],
  [{ COPILOT_CLI: '1' }, 'copilot'],
  [{ COPILOT_AGENT_SESSION_ID: 'a' }, 'copilot'],
  [{ QWEN_CODE: '1' }, 'qwen'],
  [{ CURSOR_AGENT: '1', CURSOR_TRACE_ID: 'a' }, 'cursor'],
  [{ CLAUDECODE: '1' }, undefined],
  [{ CURSOR_TRACE_ID: 'a', COPILOT_GITHUB_TOKEN: 'a', REPL_ID: 'a' }, undefined],
  [{ CI: 'true', AGENT: 'build-7' }, undefined],
  [{ AI_AGENT: '', CODEX_CI: '0' }, undefined],
])('a shell with %j is that of %s', (env, name) => {
  expect(agentOfShell(env)).toBe(name);
});
