import { DRIVERS } from '@vibe/core/internal';
import { describe, expect } from 'vitest';
import { test } from './stage.ts';

const STAY = 'setInterval(() => {}, 1000);';
const ANSWER = 'Decision: approved';

const print = (...events) =>
  events.map((it) => `console.log(${JSON.stringify(JSON.stringify(it))});`).join('');
const step = (text) => [
  { type: 'step_start' },
  { type: 'text', part: { text } },
  { type: 'step_finish', part: { reason: 'stop' } },
];
const SUCCESS = {
  claude: print({ type: 'result', is_error: false, result: ANSWER }),
  codex: print(
    { type: 'item.completed', item: { type: 'agent_message', text: ANSWER } },
    { type: 'turn.completed' },
  ),
  opencode: print(...step(ANSWER)),
};

describe.concurrent.for(DRIVERS)('%s', (driver) => {
  test('is stopped if it answers and never exits', async ({ stage }) => {
    const started = Date.now();
    expect(await stage.run(SUCCESS[driver] + STAY, driver)).toMatchObject({ answer: ANSWER });
    expect(Date.now() - started).toBeLessThan(15_000);
  });

  test('has failed if it exits with 0 and no success event', async ({ stage }) => {
    const { error } = await stage.run(`console.log('${ANSWER}'); console.error('Boom')`, driver);
    expect(error.code).toBe('AGENT_FAILED');
    expect(error.message).toMatch(/before it had answered\.\nBoom$/);
  });

  test('is read past lines that are not events, or of another shape', async ({ stage }) => {
    const types = ['assistant', 'user', 'item.completed', 'tool_use', 'new'];
    const odd = print(
      null,
      [],
      ...types.map((type) => ({ type, message: 1, item: null, part: [] })),
    );
    const { answer } = await stage.run(`console.log('{"cut');${odd}${SUCCESS[driver]}`, driver);
    expect(answer).toBe(ANSWER);
  });

  test('times out if it hangs, even deaf to Ctrl-C', async ({ stage }) => {
    const source = `process.on('SIGINT', () => {}); ${STAY}`;
    const { error } = await stage.run(source, driver, { timeoutMs: 500 });
    expect(error.code).toBe('AGENT_TIMED_OUT');
  });

  test('says how to install it', async ({ stage }) => {
    const { error } = await stage.ask({ name: driver, driver });
    expect(error.code).toBe('AGENT_NOT_INSTALLED');
    expect(error.suggestion).toMatch(new RegExp(`npm install -g \\S*${driver}`));
  });

  test("is given the role's model over its own, and its `args`", async ({ stage }) => {
    const command = [stage.program('cli.cjs', `console.log(process.argv.slice(-4).join(' '))`)];
    await stage.ask({ name: 'x', driver, command, model: 'a', args: ['--more'] }, { model: 'b' });
    expect(stage.said[0].text).toContain('--model b --more');
  });
});

describe.concurrent('a turn', () => {
  test.for([
    ['claude', print({ type: 'system', subtype: 'api_retry', error_status: 429 })],
    ['codex', print({ type: 'error', message: 'Reconnecting... 1/5 (last status: 429)' })],
    ['opencode', `console.error('timestamp=0 message="stream error" error="Rate limit hit"');`],
  ])('that %s spends waiting out a rate limit is not a hang', async ([driver, said], { stage }) => {
    const { error } = await stage.run(said + STAY, driver, { timeoutMs: 4000 });
    expect(error).toMatchObject({ code: 'AGENT_RATE_LIMITED', retryable: true });
  });

  test('goes on when opencode has only stopped to summarise', async ({ stage }) => {
    const source = `${print(...step('So far…'))} setTimeout(() => {${SUCCESS.opencode}}, 3000);`;
    expect((await stage.run(source, 'opencode')).answer).toBe(ANSWER);
  });

  test('does not start with no budget left', async ({ stage }) => {
    const result = await stage.run('console.log("Started")', undefined, { budgetUsd: 0 });
    expect([result.ended, stage.said]).toEqual(['over-budget', []]);
  });

  test("is refused rather than run without the user's opencode config", async ({ stage }) => {
    const env = { OPENCODE_CONFIG_CONTENT: '{ // mine' };
    const { error } = await stage.run(SUCCESS.opencode, 'opencode', { env });
    expect(error.message).toContain('OPENCODE_CONFIG_CONTENT');
  });
});
