import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  type CallToolResult,
} from '@modelcontextprotocol/sdk/types.js';
import {
  callOperation,
  isBlank,
  isOptional,
  operations,
  randomId,
  ShapeRefusal,
  type Board,
} from '@vibe/board/internal';
import { quote, Refusal } from '@vibe/core/internal';
import manifest from '../package.json' with { type: 'json' };
import instructions from './instructions.md';
import { listTools } from './listing.ts';
import { RELAY_TOOLS } from './relay.ts';
import { describeTools, TOOLS, type Tool } from './tools.ts';

/** A name for one connection, so that two copies of one client never pass for each other. */
export function connectionName(client: string | undefined): string {
  const words = client?.toLowerCase().match(/[a-z0-9]+/g) ?? ['agent'];
  return `${words.join('-').slice(0, 40)}-${randomId(5)}`;
}

async function callTool(
  board: Board,
  tools: Record<string, Tool>,
  name: string,
  args: Record<string, unknown>,
): Promise<object> {
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool) {
    const remedy = `Call one of: ${Object.keys(tools).join(', ')}.`;
    throw new ShapeRefusal('E_USAGE', `There is no tool named ${quote(name)}.`, remedy);
  }
  const targets = new Map(Object.entries(tool.takes ?? {}));
  // Some clients fill in every input, with a null or an empty value for those they don't mean.
  const renamed = Object.entries(args).map(
    ([input, value]) => [targets.get(input) ?? input, value] as const,
  );
  const provided = renamed.filter(
    ([input, value]) =>
      !((value === null || isBlank(value)) && isOptional(operations[tool.operation], input)),
  );
  const input = { ...tool.defaults, ...Object.fromEntries(provided) };
  try {
    const output = await callOperation(board, tool.operation, input);
    return tool.brief?.(output, Object.fromEntries(provided)) ?? output;
  } catch (error) {
    if (!(error instanceof Refusal) || !tool.takes) throw error;
    const inputNames = Object.fromEntries(
      [...targets].map(([toolInput, target]) => [target, toolInput]),
    );
    if (!(error instanceof ShapeRefusal)) throw Refusal.of(error.shownOn('mcp', inputNames));
    throw new ShapeRefusal(
      error.code,
      error.message,
      `The inputs are: ${[...targets.keys()].join(', ')}.`,
    );
  }
}

/** Wraps a success or refusal envelope as the JSON text of an MCP tool result. */
export const asResult = (envelope: object): CallToolResult => ({
  content: [{ type: 'text', text: JSON.stringify(envelope) }],
});

/** An MCP server for one connection. `boardFor` is given the client's own name for itself. */
export function createMcpServer(
  boardFor: (client: string | undefined) => Board,
  compat?: 'relay',
): Server {
  const tools = compat ? RELAY_TOOLS : TOOLS;
  // The low-level server leaves checking to the operations, which refuse alike on every surface.
  const server = new Server(
    { name: 'vibe', version: manifest.version },
    { capabilities: { tools: {} }, instructions: compat ? undefined : instructions },
  );
  let board: Board | undefined;
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: compat ? describeTools(tools) : listTools(),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    try {
      board ??= boardFor(server.getClientVersion()?.name);
      return asResult(await callTool(board, tools, params.name, params.arguments ?? {}));
    } catch (error) {
      const result = asResult({ ok: false, error: Refusal.from(error).shownOn('mcp') });
      return error instanceof ShapeRefusal ? { ...result, isError: true } : result;
    }
  });
  return server;
}
