import type { AgentRequest, Extra } from './contract.ts';

const TEXTS = { type: ['array', 'null'], items: { type: 'string' } };
const TEXT = { type: ['string', 'null'] };

const strictObject = (properties: object): object => ({
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const COUNT = { type: 'integer' };
const STRING = { type: 'string' };

const EXTRAS: Record<Extra, object> = {
  request: TEXT,
  tests: {
    type: ['object', 'null'],
    ...strictObject({ passed: COUNT, failed: COUNT, skipped: COUNT }),
  },
  tasks: {
    type: ['array', 'null'],
    items: {
      type: 'object',
      ...strictObject({ title: STRING, description: STRING, blockedBy: TEXTS }),
    },
  },
};

/**
 * The JSON Schema of a role's answer. A `strict` one requires every key, as OpenAI's models demand,
 * so the optional ones may be null.
 */
export function answerSchema(
  { decisions, extras = [] }: Pick<AgentRequest, 'decisions' | 'extras'>,
  { strict = false } = {},
): string {
  const properties = {
    decision: { type: 'string', enum: decisions },
    summary: { type: 'string' },
    findings: TEXTS,
    question: TEXT,
    options: TEXTS,
    document: TEXT,
    ...Object.fromEntries(extras.map((extra) => [extra, EXTRAS[extra]])),
  };
  const required = strict ? Object.keys(properties) : ['decision', 'summary'];
  return JSON.stringify({ type: 'object', properties, required, additionalProperties: false });
}
