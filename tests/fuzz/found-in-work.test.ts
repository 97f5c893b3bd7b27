// The faults that were found in reading agents' output, reports, diffs and a plan's dependencies.
import { describe, expect, test } from 'vitest';
import { redactorFor } from '../../packages/board/src/internal.ts';
import { credentialFlags, workaroundsIn } from '../../packages/core/src/internal.ts';
import { planOf } from '../../packages/core/src/plan/read.ts';
import { acp } from '../../packages/runner/src/agents/acp/index.ts';
import { claude } from '../../packages/runner/src/agents/claude.ts';
import { command } from '../../packages/runner/src/agents/command.ts';
import { opencode } from '../../packages/runner/src/agents/opencode.ts';
import { ACP } from './agent-samples.ts';
import { flood, nested, numbered, promptly } from './promptly.ts';
import { turnOf } from './readers/agents.ts';
import { changeOf, TOKEN } from './readers/diffs.ts';
import { reportOf } from './readers/junit.ts';

describe("an agent's output", () => {
  const step = (cost, input) =>
    `{"type":"step_finish","part":{"cost":${cost},"tokens":{"input":${input},"output":1}}}\n`;

  test.for(['-5', '1e308', '1e999'])(
    'adds nothing to the totals for an amount of %s',
    async (odd) => {
      const steps = await turnOf(opencode, step(1, 10) + step(odd, odd));
      expect(steps.turn.spent).toEqual({ costUsd: 1, tokens: { input: 10, output: 2 } });
      const usage = `{"m":{"inputTokens":${odd},"outputTokens":1}}`;
      const result = await turnOf(
        claude,
        `{"type":"result","total_cost_usd":${odd},"modelUsage":${usage}}`,
      );
      expect(result.turn.spent).toEqual({ tokens: { input: 0, output: 1 } });
      expect((await turnOf(command, `{"costUsd":${odd}}`)).turn.spent).toEqual({});
    },
  );

  test('that is nested too deeply for an event goes to the transcript', async () => {
    const deep = `{"type":"tool_use","part":{"tool":"a","state":{"input":${nested(20_000)}}}}\n`;
    const { turn, said } = await turnOf(opencode, deep + step(1, 1));
    expect([said.map(({ kind }) => kind), turn.spent.costUsd]).toEqual([['output'], 1]);
  });

  test('has its errors put in words, whatever they are', async () => {
    const { turn } = await turnOf(claude, '{"type":"result","errors":["a",{"toString":"b"}]}');
    expect(turn.verdict).toMatchObject({ is: 'failed', text: 'a toString: b' });
  });

  test('in very many pieces is one answer', async () => {
    const piece = '{"type":"text","part":{"text":"Done"}}\n';
    const stop = '{"type":"step_finish","part":{"reason":"stop"}}';
    const { turn } = await turnOf(opencode, piece.repeat(3000) + stop);
    expect(turn.verdict.text).toBe('Done\n\n'.repeat(3000).trim());
  });

  test('fails the turn if its session has no id', async () => {
    const { turn } = await turnOf(acp, ACP['limit.jsonl'].replace('"s"', 'null'));
    expect([turn.sessionId, turn.verdict.text]).toEqual([undefined, 'It gave its session no id.']);
  });
});

test('an output that begins very many reports and ends none has no report', async () => {
  expect(await reportOf(flood('<testsuites>\n'), true)).toBeUndefined();
});

describe('a patch', () => {
  test.for([
    ['a b/c.js', ''],
    ['"100%"\t\\ü.js', ''],
    ['a.js', 'a\rdiff --git a/b b/b\n'],
    ['a.js', 'a\u2028diff --git a/b b/b\n'],
  ])('hides no credential and no skipped test, and names their file: %j', async ([stem, start]) => {
    const name = `tests/${stem}`;
    const { byPath } = await changeOf(name, '', `${start}it.skip('a');\nkey = "${TOKEN}"\n`);
    const patch = byPath.get(name);
    expect(credentialFlags(patch, redactorFor())[0]).toContain(`${name}: it adds`);
    expect(workaroundsIn([patch])[0].text).toContain(`${name}: a test is skipped`);
  });

  test('of very many test files is read promptly', () => {
    const file = (at) =>
      `diff --git a/tests/${at} b/tests/${at}\n@@\n-it('a${at}')\n+it('b${at}')\n`;
    expect(promptly(() => workaroundsIn([numbered(10_000, file)]))).toHaveLength(20);
  });
});

test('a plan whose items depend on many ranges is read promptly, or refused if they are too many', () => {
  const ranges = numbered(20, (at) => `${at + 1}-${at + 90}, `);
  const planWith = (dependents) =>
    numbered(
      1000,
      (at) => `${at + 1}. Item\n${at < 1000 - dependents ? '' : `   Depends on: ${ranges}\n`}`,
    );
  expect(() => promptly(() => planOf(planWith(1000)))).toThrow('more than 5000 dependencies');
  expect(promptly(() => planOf(planWith(45))).items.at(-1).blockedBy).toHaveLength(109);
});
