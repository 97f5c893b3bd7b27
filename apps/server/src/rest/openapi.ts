import { operations } from '@vibe/board/internal';
import { HTTP_STATUS } from '@vibe/core/internal';
import manifest from '../../package.json' with { type: 'json' };
import { inputsOf } from './request.ts';
import { FILE_PATH, ROUTES, type Route } from './routes.ts';

const text = { type: 'string' };
const json = (schema: object): object => ({ 'application/json': { schema } });
const bytes = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };
const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const record = (properties: object, required = Object.keys(properties)): object => ({
  type: 'object',
  properties,
  required,
});

const SCHEMAS = {
  Success: record(
    {
      ok: { const: true },
      notices: { type: 'array', items: record({ code: text, message: text }) },
    },
    ['ok'],
  ),
  Refusal: record({
    ok: { const: false },
    error: record(
      {
        code: { enum: Object.keys(HTTP_STATUS) },
        message: text,
        retryable: { type: 'boolean' },
        suggestion: text,
        unmet: { type: 'array', items: text, description: 'Every review gate that is not met' },
      },
      ['code', 'message', 'retryable', 'suggestion'],
    ),
  }),
};

/** What a route does, in a sentence or two. */
export function summaryOf(route: Route): string {
  return route.summary ?? operations[route.operation].description;
}

/** The routes that are not an operation's JSON. */
export const OTHER_ROUTES = [
  { method: 'GET', path: FILE_PATH, summary: "Get an attachment's bytes.", gives: bytes },
  {
    method: 'POST',
    path: FILE_PATH,
    summary: 'Attach the body as a file.',
    takes: bytes,
    status: 201,
  },
  {
    method: 'GET',
    path: '/api/export',
    summary: 'Get the whole board as a file.',
    query: [{ name: 'format', in: 'query', schema: { enum: ['json', 'csv'] } }],
    gives: bytes,
  },
  { method: 'GET', path: '/api/health', summary: 'Say that the server is up.' },
];

interface Described {
  method: string;
  path: string;
  summary: string;
  status?: number;
  query?: object[];
  takes?: object;
  gives?: object;
}

function describe(route: Route): Described {
  const inputs = [...inputsOf(route)];
  const base = { ...route, takes: undefined, summary: summaryOf(route) };
  if (route.method === 'GET' || route.method === 'DELETE') {
    return { ...base, query: inputs.map(([name, { schema }]) => ({ name, in: 'query', schema })) };
  }
  const properties = Object.fromEntries(inputs.map(([name, { schema }]) => [name, schema]));
  const required = inputs.filter(([, input]) => input.required).map(([name]) => name);
  return { ...base, takes: json(record(properties, required)) };
}

/** The OpenAPI document, made from the same table that the routes are. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  const all: Described[] = [...ROUTES.map(describe), ...OTHER_ROUTES];
  for (const { method, path, summary, status = 200, query = [], takes, gives } of all) {
    const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => name);
    const item = (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {});
    item[method.toLowerCase()] = {
      summary,
      parameters: [
        ...inPath.map((name) => ({ name, in: 'path', required: true, schema: text })),
        ...query,
        { name: 'X-Vibe-Agent', in: 'header', schema: text, description: 'Call as this agent' },
      ],
      ...(takes && { requestBody: { content: takes } }),
      responses: {
        [status]: { description: 'Done', content: gives ?? json(ref('Success')) },
        default: { description: 'Refused, and nothing was written', content: json(ref('Refusal')) },
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Vibe', version: manifest.version },
    security: [{}, { token: [] }],
    paths,
    components: {
      schemas: SCHEMAS,
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
