// The ways in to one board, each with the same two calls, which give the envelope.
import { createTRPCUntypedClient, httpLink } from '@trpc/client';

const FLAGS = { status: '--set-status', discardReason: '--discard' };
const flagOf = (name) => FLAGS[name] ?? `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

function cli(project) {
  const flags = (input) =>
    Object.entries(input).flatMap(([name, value]) => [
      flagOf(name),
      ...(value === true ? [] : [value]),
    ]);
  return {
    update: ({ id, ...input }) =>
      project.attempt('tasks', '--edit', id, ...flags(input), '--as', 'me'),
    next: () => project.attempt('tasks', '--next', '--as', 'me'),
  };
}

const mcp = ({ call }) => ({
  update: (input) => call('update_task', input),
  next: () => call('claim_next_task'),
});

const headers = { 'x-vibe-agent': 'me' };

function trpc({ url }) {
  const client = createTRPCUntypedClient({ links: [httpLink({ url: `${url}/trpc`, headers })] });
  const call = (name, input) =>
    client.mutation(name, input).catch((error) => ({ ok: false, error: error.data.refusal }));
  return { update: (input) => call('tasks.update', input), next: () => call('tasks.next', {}) };
}

function rest(server) {
  const call = async (...request) => {
    const { status, ...envelope } = await server.call(...request, headers);
    if (envelope.ok !== status < 300) throw new Error(`${status}: ${JSON.stringify(envelope)}`);
    return envelope;
  };
  return {
    update: ({ id, ...input }) => call('PATCH', `/api/tasks/${id}`, input),
    next: () => call('POST', '/api/tasks/next', {}),
  };
}

/** Every surface, each acting as an agent, and the server, whose own calls act as a person. */
export async function surfacesOf(project) {
  const server = await project.serve();
  const surfaces = {
    CLI: cli(project),
    'MCP over stdio': mcp(await project.mcp()),
    'MCP over HTTP': mcp(await project.mcp(server.url)),
    tRPC: trpc(server),
    REST: rest(server),
  };
  return { server, surfaces: Object.entries(surfaces) };
}
