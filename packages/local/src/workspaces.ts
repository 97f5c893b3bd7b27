// The personal board's tasks each belong to a project, whose own settings say how to work in it.
import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Project, Repo } from '@vibe/board/internal';
import { Refusal, type Config } from '@vibe/core/internal';
import type { Machine } from '@vibe/runner';
import { boardPathOf, locateBoard, type BoardLocation } from './locate.ts';
import { repoOf } from './project-repo.ts';
import { readConfig, statedConfig } from './settings.ts';
import { readWithin } from './text-file.ts';

const PROJECT_KEYS = [
  'checks',
  'checkTimeout',
  'junit',
  'stepTimeout',
  'setup',
  'preview',
  'accept',
  'agent',
] as const;

function projectOrNull(folder: string): BoardLocation | null {
  try {
    return locateBoard(folder);
  } catch {
    // The folder is gone, or is the one that holds the personal board.
    return null;
  }
}

/** The project that a workspace names. A caller in another of its worktrees stays in that one. */
function locateWorkspace(workspace: string): BoardLocation | null {
  const folder = workspace.replace(/^~(?=$|[/\\])/, homedir());
  const there = path.isAbsolute(folder) ? projectOrNull(folder) : null;
  const here = there?.checkoutRoot === there?.root ? projectOrNull('.') : null;
  return here?.root === there?.root ? here : there;
}

/** The repo that the caller is in, as a workspace. */
export function currentWorkspace(): string | undefined {
  const here = projectOrNull('.');
  return here && (here.repo || fs.existsSync(here.dir)) ? here.root : undefined;
}

/** The personal board's settings, with a project's own for whatever runs in it. */
function configIn(personal: BoardLocation, project: BoardLocation): Config {
  const [own, stated] = [readConfig(personal), statedConfig(project)];
  const taken = PROJECT_KEYS.filter((key) => key in stated).map((key) => [key, stated[key]]);
  return { ...own, ...Object.fromEntries(taken), agents: { ...own.agents, ...stated.agents } };
}

/** One of the personal board's projects, for the operations. */
export function projectAt(personal: BoardLocation, folder: string): Project<Repo> | null {
  const found = locateWorkspace(folder);
  if (!found) return null;
  const repo = repoOf(found, { board: personal, keys: () => PROJECT_KEYS });
  const place = { repo, root: found.checkoutRoot, workspace: found.root };
  try {
    return { ...place, config: configIn(personal, found) };
  } catch (error) {
    return { ...place, config: readConfig(personal), broken: Refusal.from(error) };
  }
}

/** The personal board's machine, at one of its projects. */
export function machineAt(home: Machine, personal: BoardLocation, folder: string): Machine | null {
  const found = locateWorkspace(folder);
  return (
    found && {
      ...home,
      config: () => configIn(personal, found),
      shelves: [home.dir, found.dir],
      workspace: found.root,
      root: found.checkoutRoot,
      repo: found.repo,
      git: repoOf(found, { board: personal, keys: () => PROJECT_KEYS }),
      boardPath: boardPathOf(found),
      readText: (file) => readWithin(file.startsWith(found.dir) ? found.dir : home.dir, file),
    }
  );
}
