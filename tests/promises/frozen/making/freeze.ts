// `pnpm promises:freeze`: has the built CLI store a board and a team's data, and keeps them as this version's.
// It needs sqlite3, Postgres with pg_dump, gh and Chromium.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { eventSchemas } from '../../../../packages/core/src/internal.ts';
import { startReceiver } from '../../../../packages/notify/testing/receiver.ts';
import { Postgres } from '../../../../scripts/postgres.ts';
import { ROOT, Sandbox } from '../../../support/project.ts';
import { digestOf, filesIn, MADE_AT, placesOf, RELEASES, setClock, sha256 } from '../release.ts';
import { askEverything } from './answers.ts';
import { fillBoard } from './board.ts';
import { setUp } from './project.ts';
import { fillTeam } from './team.ts';

const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
const target = path.join(RELEASES, version);
if (fs.existsSync(target)) throw new Error(`${version} is frozen already, and stays as it is.`);

const [sandbox, receiver, postgres] = [new Sandbox(), await startReceiver(), new Postgres()];
const frozen = sandbox.folder('frozen');
const places = Object.entries(placesOf(sandbox, receiver));
const blank = (text) => places.reduce((rest, [name, value]) => rest.replaceAll(value, name), text);

function keep(file, content) {
  const bytes = Buffer.from(blank(Buffer.from(content).toString('latin1')), 'latin1');
  // As `.gitignore` and `.gitattributes`, they would be rules for this repo.
  frozen.write(blank(file).replace(/(^|\/)\./g, '$1dot-'), bytes);
}

function keepFolder(name, folder, leftOut) {
  for (const file of filesIn(folder).filter((one) => !leftOut.test(one)))
    keep(`${name}/${file}`, fs.readFileSync(path.join(folder, file)));
}

/** One line for each key. */
function keepJson(file, values) {
  const lines = Object.entries(values).map((pair) => pair.map((one) => JSON.stringify(one)));
  keep(file, `{\n${lines.map((pair) => pair.join(': ')).join(',\n')}\n}\n`);
}

const marksOf = (name) => `SELECT 'PRAGMA ${name} = ' || ${name} || ';' FROM pragma_${name}`;
const dumpOf = (file) =>
  execFileSync('sqlite3', [file, '.dump', marksOf('user_version'), marksOf('application_id')]);

/** Refuses a board that lacks a part, a field or a detail of a move that the format has. */
function checkRich(project) {
  const events = filesIn(project.path('.vibe/tasks'))
    .flatMap((file) => project.read(`.vibe/tasks/${file}`).trim().split('\n'))
    .map((line) => JSON.parse(line));
  const { parts, fields, move } = eventSchemas();
  const lacking = (schema, values) =>
    Object.keys(schema.shape).filter((name) => !values.some((value) => value?.[name]));
  const missing = [
    lacking(parts, events),
    lacking(
      fields,
      Array.from(events, (event) => event.set),
    ),
    lacking(
      move,
      Array.from(events, (event) => event.move),
    ),
  ].flat();
  if (missing.length > 0) throw new Error(`No event has ${missing.join(', ')}. See board.ts.`);
}

async function freezeBoard(project) {
  const keys = await fillBoard(project, receiver);
  checkRich(project);
  const { url, stop } = await project.serve();
  const more = ['/api/schedule', '/trpc/settings.get'];
  keepJson('board.answers.json', await askEverything(url, { more }));
  await stop();
  keep('export.json', (await project.run(['export'])).stdout);
  keep('repo.fast-export', execFileSync('git', ['fast-export', '--all'], { cwd: project.dir }));
  keepFolder('local', project.path('.vibe/local'), /^index\.db|(^|\/)lock|\/objects\/|\/index$/);
  keep('index.sql', dumpOf(project.path('.vibe/local/index.db')));
  keepFolder('private', path.join(sandbox.env.HOME, '.vibe/private'), /\.lock$/);
  return keys;
}

async function freezeTeam(project) {
  const { server, keys } = await fillTeam(project, receiver);
  const headers = { authorization: `Bearer ${String(keys.login)}` };
  const more = [
    '/api/tasks?board=other',
    '/api/call/getSettings?board=shop {}',
    '/api/call/getTeam?board=shop {}',
    ...['whoami', 'getAccount', 'listPeople'].map((name) => `/api/team/${name} {}`),
    ...['listMembers', 'listTokens'].map((name) => `/api/team/${name} {"board":"shop"}`),
  ];
  keepJson('team.answers.json', await askEverything(server.url, { board: 'shop', headers, more }));
  await server.stop();
  keep('team.sqlite.sql', dumpOf(path.join(server.data, 'vibe.db')));
  const address = await (await postgres.start()).newDatabase();
  await sandbox.folder().vibe('team', 'move', '--data', server.data, '--database-url', address);
  const flags = ['--no-owner', '--rows-per-insert=1000', address];
  const dump = execFileSync('pg_dump', flags, { encoding: 'utf8' });
  // Comments, and the commands of psql, which the tests do without.
  keep('team.postgres.sql', dump.replace(/^(--( .*)?|\\(un)?restrict .*|)\n/gm, ''));
  return keys;
}

try {
  setClock(sandbox, MADE_AT);
  Object.assign(sandbox.env, { GIT_AUTHOR_DATE: MADE_AT, GIT_COMMITTER_DATE: MADE_AT });
  const project = sandbox.repo();
  setUp(project);
  keepJson('keys.json', { board: await freezeBoard(project), team: await freezeTeam(project) });
  const migrations = path.join(ROOT, 'prisma/migrations');
  const hashOf = (file) => [file, sha256(fs.readFileSync(path.join(migrations, file)))];
  keepJson('migrations.json', Object.fromEntries(filesIn(migrations).map(hashOf)));
  fs.cpSync(frozen.dir, target, { recursive: true });
  fs.writeFileSync(`${target}.sha256`, `${digestOf(target)}\n`);
} finally {
  await Promise.all([sandbox.dispose(), receiver.close(), postgres.close()]);
}
