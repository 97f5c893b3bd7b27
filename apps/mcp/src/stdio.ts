import { Readable } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { BoardHost } from '@vibe/board/internal';
import { LIMITS, requestTooLarge } from '@vibe/core/internal';
import { wholeLines } from './lines.ts';
import { asResult, connectionName, createMcpServer } from './server.ts';

/** Serves one client on stdin and stdout, until it hangs up. */
export async function serveStdio(
  host: BoardHost,
  agent: string | undefined,
  compat?: 'relay',
): Promise<void> {
  const server = createMcpServer((client) => host.as(agent ?? connectionName(client)), compat);
  const refuse = (id: string | number | undefined): void => {
    const result = asResult({ ok: false, error: requestTooLarge() });
    if (id !== undefined) void transport.send({ jsonrpc: '2.0', id, result });
  };
  const input = Readable.from(wholeLines(process.stdin, refuse));
  const transport = new StdioServerTransport(input, process.stdout, {
    maxBufferSize: LIMITS.requestBytes,
  });
  const ended = new Promise<void>((resolve) => {
    input.once('close', resolve);
    // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the SDK has only this property
    server.onclose = resolve;
  });
  await server.connect(transport);
  await ended;
}
