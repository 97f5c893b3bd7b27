import { answerSchema } from './answer-schema.ts';
import { ClaudeEvents } from './claude-events.ts';
import type { AgentRequest } from './contract.ts';
import { modelFlag, type Driver } from './driver.ts';
import { withInstructions } from './instructions.ts';
import { eventListener } from './stream.ts';

/** A folder as Claude Code's rules name it: `C:\Users` is `/c/Users`. */
const inRule = (dir: string): string =>
  dir.replace(
    /^([a-z]):\\.*/i,
    (whole, drive: string) => `/${drive.toLowerCase()}${whole.slice(2).replaceAll('\\', '/')}`,
  );

function permissionFlags({ canEdit, canRunCommands, readable = [] }: AgentRequest): string[] {
  const tools = ['Read', 'Glob', 'Grep'];
  if (canEdit) tools.push('Edit', 'Write');
  if (canRunCommands) tools.push('Bash');
  // A rule's path is absolute if it starts with two slashes. --add-dir would allow edits there too.
  const allowed = readable.map((dir) => `Read(/${inRule(dir)}/**)`);
  if (canRunCommands) allowed.push('Bash');
  return [
    allowed.length > 0 ? ['--allowedTools', ...allowed] : [],
    ['--tools', tools.join(',')],
    ['--permission-mode', canEdit ? 'acceptEdits' : 'dontAsk'],
    ['--permission-prompts', 'none'],
    // A project's hooks and MCP servers would start unasked, whatever the role may do.
    ['--setting-sources', 'user', '--strict-mcp-config'],
  ].flat();
}

/** Claude Code, through `claude -p`. */
export const claude: Driver = {
  title: () => 'Claude Code',
  remedies: {
    install: 'Install it with `npm install -g @anthropic-ai/claude-code`.',
    signIn: 'Run `claude auth login`, or set ANTHROPIC_API_KEY to a valid key.',
    rateLimit: 'Wait for the limit to reset; /usage in Claude Code shows when.',
  },
  reportsOnInterrupt: true,
  invoke: (agent, request) => ({
    args: [
      ['-p', '--output-format', 'stream-json', '--verbose'],
      permissionFlags(request),
      ['--json-schema', answerSchema(request)],
      request.budgetUsd === undefined ? [] : ['--max-budget-usd', `${request.budgetUsd}`],
      modelFlag(agent, request),
      agent.args ?? [],
    ].flat(),
    input: withInstructions(request),
  }),
  listen(turn, { cwd }) {
    const reader = new ClaudeEvents(turn, cwd);
    return eventListener(turn, (event) => reader.read(event));
  },
};
