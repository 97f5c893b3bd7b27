import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { ACCOUNT_ROUTES, openAccounts, resetLink } from '../../packages/accounts/src/index.ts';
import { mockIssuer } from '../../packages/accounts/testing/mock-issuer.ts';
import {
  emptyDatabase,
  PASSWORD,
  PUBLIC_URL,
  secretOf,
  team,
  Visitor,
} from '../../packages/accounts/testing/server.ts';
import { openDatabase } from '../../packages/store-sqlite/src/index.ts';

const MEMBER = 'member@example.com';
const board = 'shop';
const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
const statuses = (answers: { status: number }[]): number[] =>
  answers.map((one) => one.status).sort();
const passMinutes = (minutes: number): void => void vi.setSystemTime(Date.now() + minutes * 60_000);

afterEach(() => void vi.useRealTimers());

test('a recent setup link makes one admin, whom a second server knows too', async () => {
  const { database, folder } = await emptyDatabase();
  const second = await openDatabase(folder);
  onTestFinished(() => second.close());
  const open = (one: typeof database, publicUrl = PUBLIC_URL) =>
    openAccounts(one, { publicUrl, env: {} });
  const accounts = await open(database);
  const old = await accounts.setupLink();
  await database.client.oneTimeLink.updateMany({
    data: { expiresAt: new Date(Date.now() + 23 * 3600_000) },
  });
  const [link, twin] = [await accounts.setupLink(), await accounts.setupLink()];
  expect(link).toMatch(/^https:\/\/vibe\.example\.com\/team#setup=[\w-]{43}$/);

  const browser = new Visitor(accounts);
  const form = {
    secret: secretOf(link),
    email: ' Admin@Example.com',
    name: 'Admin',
    password: PASSWORD,
    board: 'Café Shop',
  };
  const setUp = (change: object) => browser.call('setUp', { ...form, ...change });
  expect((await setUp({ secret: secretOf(old) })).status).toBe(403);
  for (const bad of [
    { email: 'a/b@example.com' },
    { password: 'short' },
    { board: ' ' },
    { name: 1 },
  ])
    expect((await setUp(bad)).error.code).toBe('E_USAGE');
  const racing = [setUp({}), setUp({}), setUp({ secret: secretOf(twin) })];
  expect(statuses(await Promise.all(racing))).toEqual([200, 403, 403]);
  expect(await accounts.setupLink()).toBeNull();

  const other = await open(second);
  expect(
    await new Visitor(other, Object.fromEntries(browser.headers)).call('whoami'),
  ).toMatchObject({
    name: 'admin@example.com',
    agent: false,
    admin: true,
    boards: [{ slug: 'cafe-shop', name: 'Café Shop', role: 'admin' }],
  });

  const signIn = async (publicUrl: string, origin: string) => {
    const body = JSON.stringify({ email: form.email, password: PASSWORD });
    const visitor = new Visitor(await open(database, publicUrl), { origin });
    const response = await visitor.send('/api/auth/sign-in/email', { method: 'POST', body });
    return response.headers.get('set-cookie') ?? response.status;
  };
  const secure = await signIn(PUBLIC_URL, PUBLIC_URL);
  expect(secure).toMatch(/^__Secure-.*HttpOnly; Secure; SameSite=Lax/);
  const plain = await signIn('http://localhost:3700', 'http://127.0.0.1:3700');
  expect(plain).toMatch(/^vibe-.*HttpOnly; SameSite=Lax/);
  expect(secure).not.toContain(String(plain).split('=')[0]);
  expect(await signIn('http://localhost:3700', 'http://localhost:3701')).toBe(403);
});

test('every operation lets in just those whom it is for', async () => {
  const { admin, visitor, bearer, join } = await team();
  await admin.call('createBoard', { name: 'Other' });
  await admin.call('confirmLogin', { hash: sha256('vibe_cli'), label: 'laptop' });
  const callers = {
    nobody: visitor(),
    agent: bearer((await admin.call('createToken', { board, name: 'bot' })).token),
    outsider: await join('outsider', 'admin', 'other'),
    viewer: await join('viewer'),
    member: await join('member'),
    lead: await join('lead', 'admin'),
    cli: bearer('vibe_cli'),
    admin,
  };
  const people = 'outsider viewer member lead cli admin';
  const [anyone, browsers] = [`nobody ${people}`, people.replace(' cli', '')];
  const [boardAdmins, serverAdmins] = ['lead cli admin', 'cli admin'];
  // The inputs are of the right shape and change nothing.
  const email = 'not an address';
  const rows: Record<string, [string, object?]> = {
    'sign-in/email': [anyone],
    'sign-in/social': [anyone],
    'change-password': [browsers],
    signInOptions: [anyone],
    readLink: [anyone],
    setUp: [anyone],
    join: [anyone],
    resetPassword: [anyone],
    whoami: [`agent ${people}`],
    getAccount: [people],
    confirmLogin: [browsers],
    listMembers: ['viewer member lead cli admin', { board }],
    invite: [boardAdmins, { board, email, role: 'member' }],
    withdrawInvitation: [boardAdmins, { board, email }],
    setRole: [boardAdmins, { board, email, role: 'member' }],
    removeMember: [boardAdmins, { board, email }],
    listTokens: ['member lead cli admin', { board }],
    createToken: ['member lead cli admin', { board, name: '!' }],
    revokeToken: [people],
    createBoard: [serverAdmins],
    listPeople: [serverAdmins],
    createResetLink: [serverAdmins],
    setServerAdmin: [serverAdmins],
    removeAccount: [serverAdmins],
    logout: [people, { unknown: 1 }],
    'sign-out': [anyone, { unknown: 1 }],
  };
  const expected: Record<string, string> = {};
  const found: Record<string, string> = {};
  for (const [name, [who]] of Object.entries(rows)) expected[name] = who;
  for (const route of ACCOUNT_ROUTES.filter(({ method }) => method === 'POST')) {
    const name = route.path.replace(/^\/api\/\w+\//, '');
    const admitted = [];
    for (const [who, caller] of Object.entries(callers)) {
      const { status } = await caller.call(route.path, rows[name]?.[1]);
      if (status !== (who === 'nobody' ? 401 : 403)) admitted.push(who);
    }
    found[name] = admitted.join(' ');
  }
  expect(found).toEqual(expected);
  for (const closed of ['sign-up/email', 'update-user', 'request-password-reset'])
    expect((await admin.call(`/api/auth/${closed}`)).status).toBe(404);
  expect((await admin.send('/api/team/whoami', { method: 'POST', body: '{' })).status).toBe(400);

  const standings = await Promise.all(Object.values(callers).map((one) => one.standing(board)));
  expect(standings.join(' ')).toBe(
    'E_NOT_AUTHENTICATED member E_FORBIDDEN viewer member admin admin admin',
  );
  expect(await callers.agent.standing('other')).toBe('E_FORBIDDEN');
  expect(await admin.standing('missing')).toBe('E_FORBIDDEN');
  expect([
    await callers.agent.standing(),
    await callers.viewer.standing(),
    await admin.standing(),
  ]).toEqual(['member', 'viewer', 'E_USAGE']);
});

test('an invitation works once, expires, and never sets the password of an account', async () => {
  const { admin, visitor, invite } = await team();
  expect(await admin.call('createBoard', { name: '商店' })).toMatchObject({ slug: 'board-2' });
  expect((await admin.call('createBoard', { name: 'SHOP' })).error.message).toMatch(/already/);
  const [first, second] = [
    await invite(MEMBER, 'member'),
    await invite(MEMBER, 'Viewer', 'board-2'),
  ];
  const late = await invite('late@example.com', 'member');
  const withdrawn = await invite('gone@example.com', 'member');
  await admin.call('withdrawInvitation', { board, email: 'gone@example.com' });
  expect((await admin.call('listMembers', { board })).invitations).toMatchObject([
    { email: 'late@example.com' },
    { email: MEMBER },
  ]);

  const member = visitor();
  const join = (secret: string, who = member, password = PASSWORD) =>
    who.call('join', { secret, name: 'Member', password });
  expect(statuses(await Promise.all([join(first), join(first)]))).toEqual([200, 403]);
  expect((await join(second, visitor(), 'another password')).error.message).toMatch(
    /already has an account/,
  );
  expect(
    (await visitor().call('resetPassword', { secret: second, password: PASSWORD })).status,
  ).toBe(403);
  expect((await visitor().signIn(MEMBER)).status).toBe(200);
  expect(await member.call('join', { secret: second })).toMatchObject({ board: 'board-2' });
  expect(await member.standing('board-2')).toBe('viewer');
  expect((await member.call('listMembers', { board })).invitations).toEqual([]);

  await admin.call('createBoard', { name: 'Third' });
  expect(
    await admin.call('invite', { board: 'third', email: MEMBER, role: 'admin' }),
  ).toMatchObject({ link: null });
  expect(await member.standing('third')).toBe('admin');

  expect((await join(withdrawn, visitor())).status).toBe(403);
  passMinutes(7 * 24 * 60);
  expect((await join(late, visitor())).error.message).toMatch(/expired/);
});

test('tokens, keys and links end with the right of whoever made them, and none is stored', async () => {
  const { accounts, admin, bearer, folder, join, visitor } = await team();
  const [member, lead] = [await join('member'), await join('lead', 'admin')];
  const revoked = vi.fn();
  accounts.onRevoked(revoked);
  const make = (who: Visitor, name: string) => who.call('createToken', { board, name });
  const [own, kept, leads] = [
    await make(member, 'Bot'),
    await make(member, 'kept'),
    await make(lead, 'ci'),
  ];
  expect((await make(lead, 'bot')).error.message).toMatch(/already has a token/);
  expect(await accounts.admit(bearer(leads.token).headers, undefined)).toMatchObject({
    name: 'ci',
    agent: true,
    role: 'member',
    board: { slug: board },
  });
  expect((await member.call('listTokens', { board })).tokens).toMatchObject([
    { name: 'bot', maker: MEMBER, usedAt: null },
    { name: 'kept' },
    { name: 'ci', usedAt: expect.any(String) },
  ]);

  const pass = await accounts.admit(member.headers, board);
  const { key, origin } = await accounts.createKey(pass, 'Staging.example.com/cart');
  expect(await accounts.admitPage('https://staging.example.com', key)).toEqual(pass.board);
  await expect(accounts.admitPage('https://example.com', key)).rejects.toThrow(/no key/);
  await expect(accounts.admitPage('ci', leads.token)).rejects.toThrow(/no key/);
  expect(await bearer(key).standing(board)).toBe('E_NOT_AUTHENTICATED');
  const leadsPass = await accounts.admit(lead.headers, board);
  const leadsKey = await accounts.createKey(leadsPass, 'example.com');
  await expect(accounts.revokeKey(pass, leadsKey.id)).rejects.toThrow(/admins/);
  await accounts.revokeKey(leadsPass, leadsKey.id);
  expect(await accounts.listKeys(pass)).toMatchObject([{ origin }]);

  const secret = secretOf(
    (await lead.call('invite', { board, email: 'new@example.com', role: 'admin' })).link,
  );
  const stored = fs
    .readdirSync(folder)
    .map((name) => fs.readFileSync(path.join(folder, name), 'latin1'))
    .join('');
  expect(stored).toContain(sha256(kept.token));
  for (const one of [kept.token, key, secret, PASSWORD]) expect(stored.includes(one)).toBe(false);

  expect((await member.call('revokeToken', { id: leads.id })).status).toBe(403);
  revoked.mockClear();
  await lead.call('revokeToken', { id: own.id });
  expect(await bearer(own.token).standing()).toBe('E_NOT_AUTHENTICATED');
  expect(await bearer(kept.token).standing()).toBe('member');
  await lead.call('setRole', { board, email: MEMBER, role: 'viewer' });
  expect(await bearer(kept.token).standing()).toBe('E_NOT_AUTHENTICATED');
  await expect(accounts.admitPage(origin, key)).rejects.toThrow(/no key/);
  await admin.call('removeMember', { board, email: 'lead@example.com' });
  expect([await lead.standing(board), await bearer(leads.token).standing()]).toEqual([
    'E_FORBIDDEN',
    'E_NOT_AUTHENTICATED',
  ]);
  expect((await visitor().call('readLink', { kind: 'join', secret })).status).toBe(403);
  expect(revoked).toHaveBeenCalledTimes(3);
  expect(await accounts.people(pass.board.id)).toEqual([
    { email: 'admin@example.com', name: 'Admin', role: 'admin' },
    { email: MEMBER, name: 'member', role: 'viewer' },
  ]);
});

test('a CLI sign-in is the person until it logs out, or their password is reset', async () => {
  const { admin, bearer, database, join, visitor } = await team();
  const member = await join('member');
  const [laptop, desktop] = [bearer('vibe_laptop'), bearer('vibe_desktop')];
  for (let poll = 0; poll < 70; poll++) expect((await laptop.call('whoami')).status).toBe(401);
  for (const label of ['laptop', 'desktop', 'laptop'])
    await member.call('confirmLogin', { hash: sha256(`vibe_${label}`), label });
  expect(
    (await admin.call('confirmLogin', { hash: sha256('vibe_laptop'), label: 'x' })).status,
  ).toBe(403);
  expect(await laptop.call('whoami')).toMatchObject({ name: MEMBER, agent: false, admin: false });
  expect((await member.call('getAccount')).logins).toMatchObject([
    { name: 'laptop' },
    { name: 'desktop' },
  ]);
  await laptop.call('logout');
  expect([await laptop.standing(), await desktop.standing()]).toEqual([
    'E_NOT_AUTHENTICATED',
    'member',
  ]);

  const voided = secretOf((await admin.call('createResetLink', { email: MEMBER })).link);
  const link = await resetLink(database, 'Member@example.com');
  expect(link).toContain(`${PUBLIC_URL}/team#reset=`);
  await expect(resetLink(database, 'nobody@example.com')).rejects.toThrow(/No account/);
  const fresh = visitor();
  const reset = async (secret: string) =>
    (await fresh.call('resetPassword', { secret, password: 'the second password' })).status;
  expect([await reset(voided), await reset(secretOf(link)), await reset(secretOf(link))]).toEqual([
    403, 200, 403,
  ]);
  expect([await member.standing(), await desktop.standing(), await fresh.standing()]).toEqual([
    'E_NOT_AUTHENTICATED',
    'E_NOT_AUTHENTICATED',
    'member',
  ]);
  expect((await member.signIn(MEMBER)).status).toBe(401);

  await member.signIn(MEMBER, 'the second password');
  const change = async (currentPassword: string) =>
    (await fresh.call('/api/auth/change-password', { currentPassword, newPassword: PASSWORD }))
      .status;
  expect([await change('a wrong password'), await change('the second password')]).toEqual([
    403, 200,
  ]);
  expect([await member.standing(), await fresh.standing()]).toEqual([
    'E_NOT_AUTHENTICATED',
    'member',
  ]);
  const copied = visitor(Object.fromEntries(fresh.headers));
  await fresh.call('/api/auth/sign-out');
  expect(await copied.standing()).toBe('E_NOT_AUTHENTICATED');
});

test('a server always keeps an admin, and a removed account keeps nothing', async () => {
  const { admin, bearer, database, join } = await team();
  const member = await join('member');
  const email = 'admin@example.com';
  expect((await admin.call('setServerAdmin', { email, admin: false })).error.message).toMatch(
    /no admin/,
  );
  expect((await admin.call('removeAccount', { email })).error.message).toMatch(/no admin/);
  expect((await admin.call('removeMember', { board, email })).error.message).toMatch(
    /server admin/,
  );
  await admin.call('createBoard', { name: 'Other', slug: 'b' });
  const { token } = await admin.call('createToken', { board, name: 'bot' });
  await admin.call('setServerAdmin', { email: MEMBER, admin: true });
  expect(await member.standing('b')).toBe('admin');
  await member.call('removeAccount', { email });
  for (const gone of [admin, bearer(token)])
    expect(await gone.standing(board)).toBe('E_NOT_AUTHENTICATED');
  const { account, session, token: tokens } = database.client;
  expect([await account.count(), await session.count(), await tokens.count()]).toEqual([1, 1, 0]);
});

test('guessing is limited by network address, whatever the headers say', async () => {
  const { visitor } = await team();
  const from = (ip: string): Visitor =>
    Object.assign(visitor({ 'x-forwarded-for': `198.51.100.${ip.length}` }), { ip });
  const email = 'admin@example.com';
  // A password that is too long is wrong without being hashed, which keeps this quick.
  const guesses = (count: number) =>
    Promise.all(
      Array.from({ length: count }, (_, n) =>
        from(`2001:db8::${'f'.repeat((n % 4) + 1)}`).signIn(email, 'x'.repeat(200)),
      ),
    );
  expect(statuses(await guesses(9))).toEqual(Array(9).fill(401));
  expect((await from('2001:db8::1').signIn(email)).status).toBe(200);
  expect(statuses(await guesses(3))).toEqual([401, 429, 429]);
  expect(await from('2001:db8:0:0:1:2:3:4').signIn(email)).toMatchObject({
    status: 429,
    error: { suggestion: 'Try again in 10 minutes.', retryable: true },
  });
  expect((await from('2001:db8:0:1::1').signIn(email)).status).toBe(200);
  passMinutes(10);
  expect((await from('2001:db8::1').signIn(email)).status).toBe(200);

  const links = await Promise.all(
    Array.from({ length: 31 }, () => visitor().call('join', { secret: 'guess' })),
  );
  expect(statuses(links)).toEqual([...Array(30).fill(403), 429]);
});

test('OIDC lets in only the verified address of an account or an invitation', async () => {
  const issuer = await mockIssuer();
  issuer.state.down = true;
  const { admin, database, invite, visitor } = await team(issuer.env);
  const begin = (browser: Visitor, back = '/team?page=tokens') =>
    browser.call('/api/auth/sign-in/social', { provider: 'oidc', back });
  expect((await begin(visitor())).error.code).toBe('E_BACKEND_UNAVAILABLE');
  issuer.state.down = false;
  expect((await begin(visitor(), '//example.com')).status).toBe(400);

  const signIn = async (email: string, claims: object = {}): Promise<string> => {
    const browser = visitor();
    const back = issuer.approve((await begin(browser)).url, {
      sub: email,
      email,
      email_verified: true,
      ...claims,
    });
    const landed = (await browser.send(back.pathname + back.search)).headers.get('location') ?? '';
    expect(landed).toContain(`${PUBLIC_URL}/team?page=tokens`);
    return `${new URL(landed).searchParams.get('error') ?? 'in'} ${await browser.standing(board)}`;
  };
  await invite(MEMBER, 'member');
  const out = 'E_NOT_AUTHENTICATED';
  expect(await signIn('stranger@example.com')).toBe(`not_invited ${out}`);
  expect(await signIn(MEMBER, { email_verified: false })).toBe(`email_not_verified ${out}`);
  expect(await signIn('admin@example.com', { email_verified: false })).toBe(
    `account_not_linked ${out}`,
  );
  expect(await signIn('Member@example.com')).toBe('in member');
  expect(await signIn('admin@example.com')).toBe('in admin');
  expect(await signIn('admin@example.com')).toBe('in admin');
  expect(await signIn('stranger@example.com', { sub: 'admin@example.com' })).toBe(
    `not_invited ${out}`,
  );
  expect((await admin.call('listMembers', { board })).invitations).toEqual([]);
  expect(JSON.stringify(await database.client.account.findMany())).not.toContain(
    'key-to-the-issuer',
  );
});

test('GitHub is offered once it is set up, and half a setting is refused', async () => {
  const { database } = await emptyDatabase();
  const open = (env: NodeJS.ProcessEnv) => openAccounts(database, { publicUrl: PUBLIC_URL, env });
  const half = { VIBE_GITHUB_CLIENT_ID: 'id' };
  await expect(open(half)).rejects.toMatchObject({
    suggestion: 'Set VIBE_GITHUB_CLIENT_SECRET, or unset VIBE_GITHUB_CLIENT_ID.',
  });
  await expect(open({ VIBE_OIDC_NAME: 'SSO' })).rejects.toThrow(/lacks VIBE_OIDC_ISSUER/);

  const browser = new Visitor(await open({ ...half, VIBE_GITHUB_CLIENT_SECRET: 'secret' }));
  expect((await browser.call('signInOptions')).providers).toEqual([
    { id: 'github', name: 'GitHub' },
  ]);
  const url = new URL((await browser.call('/api/auth/sign-in/social', { provider: 'github' })).url);
  expect([url.host, url.searchParams.get('redirect_uri')]).toEqual([
    'github.com',
    `${PUBLIC_URL}/api/auth/callback/github`,
  ]);
});
