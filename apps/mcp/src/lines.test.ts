import { expect, test } from 'vitest';
import { wholeLines } from './lines.ts';

const params = JSON.stringify({
  arguments: { id: 'inner', text: 'x'.repeat(2000), more: { id: 1 } },
});

test.for([
  [`{"method":"tools/call","params":${params},"jsonrpc":"2.0","id":7}`, 7],
  [`{"jsonrpc": "2.0", "id": "a-1", "method": "tools/call", "params": ${params}}\r`, 'a-1'],
  [`{"params":${params},"id":0,"jsonrpc":"2.0"}`, 0],
  [`{"method":"notifications/progress","params":${params}}`, undefined],
])('a line over the limit is known by its own id, and the others pass: %#', async ([line, id]) => {
  for (const size of [7, 5000]) {
    const chunks = `one\n${line}\ntwo\n`.match(new RegExp(`[^]{1,${size}}`, 'g'));
    const passed = [];
    const refused = [];
    const source = chunks.map((chunk) => Buffer.from(chunk));
    for await (const whole of wholeLines(source, (one) => refused.push(one), 1000))
      passed.push(String(whole));
    expect([passed, refused]).toEqual([['one\n', 'two\n'], [id]]);
  }
});
