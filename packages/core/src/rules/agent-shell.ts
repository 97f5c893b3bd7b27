/**
 * The variables that agent CLIs set in the shells that they start, with each agent's name. `CLAUDECODE`
 * and `CURSOR_TRACE_ID` are left out on purpose: a person's terminal in an editor has them too.
 */
const AGENT_VARIABLES = {
  CLAUDE_CODE_CHILD_SESSION: 'claude',
  CODEX_THREAD_ID: 'codex',
  CODEX_SESSION_ID: 'codex',
  CODEX_CI: 'codex',
  GEMINI_CLI: 'gemini',
  OPENCODE: 'opencode',
  COPILOT_CLI: 'copilot',
  COPILOT_AGENT_SESSION_ID: 'copilot',
  QWEN_CODE: 'qwen',
  CURSOR_AGENT: 'cursor',
};

const isOn = (value: string | undefined): boolean => !/^\s*(0|false|)\s*$/i.test(value ?? '');

/** The name of the agent whose shell has these variables, or undefined for a person's or a script's. */
export function agentOfShell(env: Record<string, string | undefined>): string | undefined {
  const known = Object.entries(AGENT_VARIABLES).find(([variable]) => isOn(env[variable]));
  if (known) return known[1];
  // The value is a name, perhaps with a version after it.
  if (isOn(env.AI_AGENT)) return /^[a-z]+/i.exec(env.AI_AGENT ?? '')?.[0].toLowerCase() ?? 'agent';
  // Build servers give AGENT a machine's name, so only the value that agents set counts.
  return env.AGENT === '1' ? 'agent' : undefined;
}
