import assert from 'node:assert/strict';
import { editConfig, parseConfig, parseLease } from '../../../packages/core/src/internal.ts';

const FULL = {
  format: 1,
  name: 'Shop',
  server: 'https://vibe.example.com',
  flow: 'Strict',
  auto_commit: true,
  boardBranch: 'vibe-board',
  lease: '30m',
  accept: 'squash',
  checks: { test: 'npm test' },
  junit: 'reports',
  checkTimeout: '1.5 hours',
  agent: 'mine',
  agents: { mine: { command: ['./agent.sh'] }, fast: { driver: 'claude', args: ['-v'] } },
};

/** A board's settings, and an edit of them that must leave the others as they were. */
export const config = {
  samples: [{ 'config.json': JSON.stringify(FULL, null, 2) }],
  read: ({ name, text }) => parseConfig(text, name),
  use(stated, { name, text }) {
    for (const time of [stated.lease, stated.checkTimeout]) assert(parseLease(time ?? '1s') > 0);
    const edited = editConfig(text, { humanDone: true }, name);
    assert.deepEqual(parseConfig(edited, name), { ...stated, humanDone: true });
  },
};
