// The MCP tools and the routes. Each names its operation, whose result is in the record of `Board`.
import { RELAY_TOOLS } from '../../../apps/mcp/src/relay.ts';
import { TOOLS } from '../../../apps/mcp/src/tools.ts';
import { STREAMS } from '../../../apps/server/src/live/sockets.ts';
import { inputsOf } from '../../../apps/server/src/rest/request.ts';
import { ROUTES } from '../../../apps/server/src/rest/routes.ts';
import { startTeamServer } from '../../../apps/server/src/team/index.ts';
import { ACCOUNT_ROUTES } from '../../../packages/accounts/src/index.ts';
import { appRouter } from '../../../packages/api/src/index.ts';
import { inputSchemaOf, operations } from '../../../packages/board/src/index.ts';
import { CALLS } from '../../../packages/team/src/index.ts';
import type { Entry } from './record.ts';

function entriesOfSchema(path, parent, schema, isRequired): Entry[] {
  const forms = schema.anyOf ?? [schema];
  const kinds = forms.flatMap((form) => {
    const values = form.enum ?? (form.const === undefined ? null : [form.const]);
    const types = [form.type ?? 'any'].flat();
    return values?.map((value) => `"${value}"`) ?? types;
  });
  const parts = forms.flatMap(({ items, properties = {}, required = [] }) => [
    ...(items ? entriesOfSchema(`${path}[]`, path, items, true) : []),
    ...Object.entries(properties).flatMap(([name, part]) =>
      entriesOfSchema(`${path}.${name}`, path, part, required.includes(name)),
    ),
  ]);
  const entry = { path, kinds: [...kinds, ...(isRequired ? [] : ['optional'])], parent };
  return [{ ...entry, way: 'takes' }, ...parts];
}

async function toolsOf(project, label, tools, ...flags): Promise<Entry[]> {
  const { client } = await project.mcp(undefined, ...flags);
  return (await client.listTools()).tools.flatMap(({ name, inputSchema: listed }) => {
    const [path, { operation, takes, defaults = {} }] = [`${label} ${name}`, tools[name]];
    const { properties, required } = inputSchemaOf(operations[operation]);
    // An input works whether or not it is listed. A client may hold it to what is listed, though.
    const names = takes ?? Object.fromEntries(Object.keys(properties).map((one) => [one, one]));
    const inputs = Object.entries(names).flatMap(([input, target]) => {
      const { enum: values } = listed.properties?.[input] ?? {};
      const isRequired =
        listed.required?.includes(input) || (required.includes(target) && !(target in defaults));
      const schema = { ...properties[target], ...(values && { enum: values }) };
      return entriesOfSchema(`${path}.${input}`, path, schema, isRequired);
    });
    return [{ path, kinds: [operation] }, ...inputs];
  });
}

/** The tools that a real client is offered, with every input that works. */
export async function readTools(project): Promise<Entry[]> {
  const lists = await Promise.all([
    toolsOf(project, 'tool', TOOLS),
    toolsOf(project, 'relay tool', RELAY_TOOLS, '--compat', 'relay'),
  ]);
  return lists.flat();
}

function restEntries(): Entry[] {
  return ROUTES.flatMap((route) => {
    const path = `${route.method} ${route.path}`;
    const inputs = [...inputsOf(route)].flatMap(([name, { schema, required }]) =>
      entriesOfSchema(`${path} ${name}`, path, schema, required),
    );
    return [{ path, kinds: [route.operation, `${route.status ?? 200}`] }, ...inputs];
  });
}

function trpcEntries(): Promise<Entry[]> {
  const board = new Proxy({}, { get: (_board, operation) => async () => operation });
  return Promise.all(
    Object.entries(appRouter._def.procedures).map(async ([name, procedure]) => {
      const { type } = procedure._def;
      const call = { ctx: { board }, path: name, type, getRawInput: async () => ({}) };
      return { path: `trpc ${name}`, kinds: [type, await procedure(call)] };
    }),
  );
}

/** Every route. A team server has all those of a local one. */
export async function readRoutes({ dir }): Promise<Entry[]> {
  const options = { storage: { data: `${dir}/data` }, port: 0, webRoot: dir, overlayRoot: dir };
  const { routes, stop } = await startTeamServer(options);
  await stop();
  const rest = restEntries();
  const others = [
    ...[...routes, ...ACCOUNT_ROUTES].map(({ method, path }) => `${method} ${path}`),
    ...CALLS.map((name) => `POST /api/call/${name}`),
    ...Object.values(STREAMS).map((path) => `WebSocket ${path}`),
  ].filter((path) => !path.endsWith('*') && !rest.some((entry) => entry.path === path));
  return [...rest, ...others.map((path) => ({ path, kinds: [] })), ...(await trpcEntries())];
}
