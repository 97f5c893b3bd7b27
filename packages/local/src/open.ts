import { homedir, userInfo } from 'node:os';
import path from 'node:path';
import {
  createBoard,
  createOnlineBoard,
  type BoardHost,
  type BoardParts,
  type Success,
} from '@vibe/board';
import {
  damageNotices,
  DRY_RUN,
  onlineConfig,
  Refusal,
  type Config,
  type Problem,
} from '@vibe/core';
import { userEmail } from '@vibe/git';
import type { LocalRunner, Machine } from '@vibe/runner';
import { FileStore, RunLocks } from '@vibe/store-fs';
import { writeBoardIndex } from './board-index.ts';
import { LocalChat, type BoardChat } from './chat.ts';
import { boardPathOf, guardHome, type BoardLocation } from './locate.ts';
import { HomeFiles } from './private-files.ts';
import { noteChosen, repoOf } from './project-repo.ts';
import { readConfig, settingsFile, settingsNotices, statedConfig } from './settings.ts';
import { Connection } from './team/connection.ts';
import type { OnExchange } from './team/exchange.ts';
import { fetchedIn, linkOf, sharingOf } from './team/link.ts';
import { destinationOf } from './team/logins.ts';
import { teamChat } from './team/team-chat.ts';
import { TeamSchedule } from './team/team-schedule.ts';
import { unsyncedNotices } from './unsynced.ts';
import { countUse } from './telemetry.ts';
import { readWithin } from './text-file.ts';
import { machineAt, projectAt } from './workspaces.ts';

/** What a clone has while it works against a team's board. */
export interface Online {
  connection: Connection;
  schedule: TeamSchedule;
}

/** A board on this machine or, if the repo names one, a team's board as this machine works on it. */
export interface LocalBoard extends BoardHost {
  location: BoardLocation;
  /** The repo's own copy, which only a push or a pull uses while it is `online`. */
  store: FileStore;
  online: Online | undefined;
  /** The folder in which the attachments can be read. */
  attachments: string;
  runnerOf: Machine['runnerOf'];
  /** The settings as the config file has them now. */
  config(): Config;
  /** What runs commands and agents here. It is loaded on first use. */
  runner(): Promise<LocalRunner>;
  chat: BoardChat;
  /** What this machine keeps for the board in the user's home. */
  files: HomeFiles;
  /** Puts every file's events in order, and names the lines that can't be read. */
  normalize(dryRun: boolean): Promise<Success<{ normalized: string[]; unreadable: Problem[] }>>;
}

/** What a surface may add to a board. */
export interface OpenOptions extends Pick<Machine, 'onProgress'> {
  /** The flag that the commands it suggests need, to find this board. */
  boardFlag?: string;
  /** Uses the repo's own copy, although it names a team's board. */
  offline?: boolean;
  onExchange?: OnExchange;
  onImport?: BoardParts['onImport'];
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in the system's list.
    return 'unknown';
  }
}

/** Joins the operations to a board's files, its config and its repo. Creates nothing. */
export function openBoard(
  location: BoardLocation,
  { boardFlag, onProgress, offline, onExchange, onImport }: OpenOptions = {},
): LocalBoard {
  const { dir, checkoutRoot, repo, personal } = location;
  const connect = (): Connection | undefined => {
    const destination = personal ? undefined : destinationOf(statedConfig(location));
    return destination && new Connection(destination);
  };
  const connection = offline ? undefined : connect();
  const config = (): Config =>
    connection?.settings
      ? onlineConfig(readConfig(location), connection.settings)
      : readConfig(location);
  const store = new FileStore(dir, {
    ignoredByGit: () => config().boardBranch !== undefined,
    onUse: () => guardHome(location),
  });
  const [locks, boardPath] = [new RunLocks(dir), boardPathOf(location)];
  const [files, closing] = [new HomeFiles(dir), new AbortController()];
  const online = connection && { connection, schedule: new TeamSchedule(files, connection) };
  const attachments = connection ? fetchedIn(dir) : path.join(dir, 'files');
  const flag = personal ? '--global' : boardFlag;
  const runnerOf = (id: string) => locks.stateOf(id);
  // A team's board has the say on its gates, and on the checks unless it names none.
  const teamLeaves = () =>
    connection?.settings?.checks ? (['setup'] as const) : (['setup', 'checks'] as const);
  const git = repoOf(location, { board: location, keys: connection && teamLeaves });
  let person: Promise<string> | undefined;
  let loaded: Promise<LocalRunner> | undefined;

  const runner = (): Promise<LocalRunner> =>
    (loaded ??= import('@vibe/runner').then(({ createRunner }) => {
      const machine: Machine = {
        board: host,
        config,
        dir,
        attachments,
        team: connection && sharingOf(connection),
        shelves: [dir],
        ...(personal && { at: (folder: string) => machineAt(machine, location, folder) }),
        root: personal ? dir : checkoutRoot,
        repo,
        git,
        boardPath,
        readText: (file) => readWithin(dir, file),
        files: online?.schedule ?? files,
        tell: chat.tell,
        attendChat: chat.attend,
        lockRun: (id) => locks.take(id),
        runnerOf,
        onProgress,
      };
      const made = createRunner(machine);
      if (connection) connection.isRunning = made.isBusy;
      return made;
    }));
  const exchange: BoardParts['exchange'] = async () => {
    const link = connection ?? connect();
    const stated = () => statedConfig(location);
    if (link)
      return (await import('./team/exchange.ts')).exchangeOf({
        connection: link,
        store,
        stated,
        onExchange,
      });
    const remedy = 'Run vibe login <url> --board <name> in the repo.';
    throw new Refusal('E_USAGE', "This board has no team's board to go with.", remedy);
  };
  const parts: BoardParts = {
    exchange,
    importer: async () => (await import('@vibe/importers')).importer,
    importsIn: personal ? homedir() : checkoutRoot,
    onImport,
    store,
    config,
    settings: { ...settingsFile(location), noteChosen: (values) => noteChosen(location, values) },
    runner,
    runnerOf,
    consents: files.consents,
    chat: () => chat.courier(),
    attendChat: () => chat.attend(),
    hasSchedule: () => files.has('schedule'),
    closing: closing.signal,
    ...(personal && {
      projectAt: (folder: string) => projectAt(location, folder),
      // The write is saved, and the next one mends an index that could not be.
      afterWrite: () => writeBoardIndex(store, dir, config().name).catch(() => {}),
    }),
    boardFlag: flag,
    notices: () =>
      connection ? [] : [...settingsNotices(location), ...unsyncedNotices(location, config)],
    onMove({ from = 'new', to }) {
      if (from !== to) countUse('moves', `${from} -> ${to}`);
      if (to === 'waiting') void chat.tell();
    },
    root: personal ? undefined : checkoutRoot,
    repo: git,
    person: () =>
      (person ??= userEmail(personal ? '.' : checkoutRoot).then((email) => email ?? loginName())),
  };
  const host: BoardHost = connection
    ? createOnlineBoard(parts, linkOf(connection, { dir, store, locks, runner }))
    : createBoard(parts);
  const chat: BoardChat = connection
    ? teamChat(connection)
    : new LocalChat({
        board: host,
        files,
        name: () => config().name,
        // A message leaves the machine, so it names no path.
        boardFlag: personal ? flag : undefined,
      });
  const normalize: LocalBoard['normalize'] = async (dryRun) => {
    config();
    const normalized = await store.normalize({ dryRun });
    const unreadable = await store.read((view) => view.damage());
    const notices = [...(dryRun ? [DRY_RUN] : []), ...damageNotices(unreadable)];
    return { ok: true, normalized, unreadable, ...(notices.length > 0 && { notices }) };
  };
  const close = async (): Promise<void> => {
    closing.abort();
    await (await loaded)?.close();
    await chat.close();
    connection?.close();
    await host.close();
  };
  return {
    ...host,
    location,
    store,
    online,
    attachments,
    runnerOf,
    config,
    runner,
    chat,
    files,
    normalize,
    close,
  };
}
