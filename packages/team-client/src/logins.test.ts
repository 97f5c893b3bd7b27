import { expect, test } from 'vitest';
import { destinationOf, Logins, serverOf } from './logins.ts';

const OURS = 'https://vibe.example.com';
const logins = new Logins({ read: () => ({ [OURS]: 'stored' }) });

test.for([
  ['vibe.example.com/team?board=shop', OURS],
  ['localhost:3800', 'http://localhost:3800'],
])('the address %s is the server %s', ([typed, server]) => {
  expect(serverOf(typed, 'It')).toBe(server);
});

test('a repo that names another server gets no token for it', () => {
  const stated = { server: 'https://other.example.com', board: 'shop' };
  expect(destinationOf(stated, logins, {})).toEqual({ ...stated, token: undefined });
  expect(() => destinationOf(stated, logins, { VIBE_TOKEN: 'secret' })).toThrow('without VIBE_URL');
});

test("the repo's board counts only on the repo's own server", () => {
  const stated = { server: OURS, board: 'shop' };
  expect(destinationOf(stated, logins, { VIBE_URL: OURS })).toEqual({ ...stated, token: 'stored' });
  expect(destinationOf(stated, logins, { VIBE_URL: 'localhost:3800' }).board).toBeUndefined();
});
