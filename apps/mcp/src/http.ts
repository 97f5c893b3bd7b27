import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { BoardHost } from '@vibe/board/internal';
import { LIMITS } from '@vibe/core/internal';
import { connectionName, createMcpServer } from './server.ts';

const SESSION = 'mcp-session-id';

/**
 * Answers one request of MCP's Streamable HTTP. A connection's session id is its agent's name, so
 * the server keeps nothing for it, and a claim is still its holder's after a restart.
 */
export async function serveHttp(
  request: Request,
  host: BoardHost,
  agent: string | undefined,
): Promise<Response> {
  if (request.method === 'DELETE') return new Response(null, { status: 200 });
  if (request.method !== 'POST') {
    return new Response(null, { status: 405, headers: { allow: 'POST, DELETE' } });
  }
  const session = request.headers.get(SESSION)?.slice(0, 100);
  const server = createMcpServer((client) => host.as(agent ?? (session || connectionName(client))));
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: true,
    maxRequestBodySize: LIMITS.requestBytes,
  });
  await server.connect(transport);
  try {
    const response = await transport.handleRequest(request);
    const client = server.getClientVersion();
    if (client) response.headers.set(SESSION, connectionName(client.name));
    return response;
  } finally {
    await server.close();
  }
}
