import fs from 'node:fs';
import path from 'node:path';
import type { Repo } from '@vibe/board/internal';
import type { RepoLocation } from './locate.ts';
import { orWithoutGit } from './program.ts';
import { gitOrNull } from './run.ts';

type MarkedCommits = Awaited<ReturnType<Repo['markedCommits']>>;

/** A commit can't be older than the task that it names, but clocks are wrong by up to this much. */
const CLOCK_SLACK_MS = 7 * 24 * 60 * 60 * 1000;

/** The revisions whose history is searched. Not --all: a stash's message quotes the commit that it was made on. */
const TIPS = ['--ignore-missing', '--branches', '--remotes', '--tags', 'HEAD'];

/** For more tasks than this, reading the whole log is quicker than looking for each. */
const MAX_IDS_TO_SEARCH = 50;

/** Caches git's log from one process to the next. It may lose it, and never throws. */
export interface LogCopy {
  read(): Buffer | null;
  write(bytes: Buffer): void;
}

function readLog(cwd: string, revisions: string[]): Promise<string | null> {
  const options =
    '-z --reverse --date-order --no-show-signature --fixed-strings --grep=[proto:'.split(' ');
  return gitOrNull(cwd, ['log', '--format=%H %ct %B', ...options, ...revisions, '--']);
}

function parse(records: readonly string[]): MarkedCommits {
  return records.flatMap((record) => {
    const [, sha, seconds, body = ''] = /^(\w+) (\d+) (.*)$/s.exec(record) ?? [];
    if (!sha) return [];
    const at = new Date(Number(seconds) * 1000).toISOString();
    return [{ sha, at, body, message: body.split('\n', 1)[0] ?? '' }];
  });
}

/** The commits among some revisions that name a task, oldest first. */
export async function logTaskCommits(cwd: string, revisions: string[]): Promise<MarkedCommits> {
  return parse((await readLog(cwd, revisions))?.split('\0') ?? []);
}

/** The records of a log that have the start of one of the ids in a mark. The rest is not even decoded. */
function recordsAbout(log: Buffer, ids?: readonly string[]): string[] {
  if (!ids || ids.length > MAX_IDS_TO_SEARCH) return log.toString().split('\0');
  const starts = new Set<number>();
  for (const prefix of ids.map((id) => `[proto:${id.slice(0, 4)}`)) {
    for (let offset = log.indexOf(prefix); offset >= 0; offset = log.indexOf(prefix, offset + 1))
      starts.add(log.lastIndexOf(0, offset) + 1);
  }
  return [...starts]
    .toSorted((a, b) => a - b)
    .map((start) => log.toString('utf8', start, log.indexOf(0, start)));
}

/** A line that changes with anything that could change the log. Null if git is moving things. */
function refsFingerprint({ gitDir, commonDir }: RepoLocation): string | null {
  const stamp = (file: string): unknown => {
    const found = fs.statSync(file, { throwIfNoEntry: false });
    return found && [found.ino, found.size, found.ctimeMs];
  };
  const content = (file: string): unknown => {
    const found = fs.statSync(file, { throwIfNoEntry: false });
    if (!found?.isDirectory()) return found && fs.readFileSync(file, 'utf8');
    return fs.readdirSync(file).map((name) => [name, content(path.join(file, name))]);
  };
  const loose = ['heads', 'remotes', 'tags', 'replace'].map((kind) => `refs/${kind}`);
  try {
    return JSON.stringify([
      ['HEAD', 'reftable/tables.list'].map((name) => content(path.join(gitDir, name))),
      [...loose, 'reftable/tables.list'].map((name) => content(path.join(commonDir, name))),
      ['packed-refs', 'shallow', 'info/grafts'].map((name) => stamp(path.join(commonDir, name))),
    ]);
  } catch {
    return null;
  }
}

/** The log in `cache`, if that is complete, was made at these `tips`, and goes back to `seconds`. */
function cachedLog(cache: Buffer | null, tips: string, seconds: number): Buffer | undefined {
  const start = (cache?.indexOf('\n') ?? -1) + 1;
  const [, since, size, cachedTips] =
    /^(\d+) (\d+) (.*)\n/s.exec(cache?.toString('utf8', 0, start) ?? '') ?? [];
  const log = cache?.subarray(start);
  return cachedTips === tips && Number(since) <= seconds && log?.length === Number(size)
    ? log
    : undefined;
}

/** Returns a function that finds the commits that name a task. Starting git is slow, so it is asked again only when a ref has moved. */
export function markedCommitsOf(
  location: RepoLocation,
  diskCache?: LogCopy,
): Repo['markedCommits'] {
  let cache: Buffer | null = null;
  async function logSince(seconds: number): Promise<Buffer> {
    const tips = refsFingerprint(location);
    if (tips && !cachedLog(cache, tips, seconds)) cache = diskCache?.read() ?? null;
    const known = tips && cachedLog(cache, tips, seconds);
    if (known) return known;
    const answer = await orWithoutGit(
      null,
      readLog(location.worktree, [`--max-age=${seconds}`, ...TIPS]),
    );
    const log = Buffer.from(answer ?? '');
    if (answer !== null && tips && tips === refsFingerprint(location)) {
      cache = Buffer.concat([Buffer.from(`${seconds} ${log.length} ${tips}\n`), log]);
      diskCache?.write(cache);
    }
    return log;
  }
  return async (since, ids) => {
    const seconds = Math.max(1, Math.floor((Date.parse(since) - CLOCK_SLACK_MS) / 1000));
    const found = parse(recordsAbout(await logSince(seconds), ids));
    return found.filter(({ at }) => Date.parse(at) >= seconds * 1000);
  };
}
