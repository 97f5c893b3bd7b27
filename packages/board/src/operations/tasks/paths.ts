import fs from 'node:fs';
import path from 'node:path';
import { quote, Refusal } from '@vibe/core/internal';
import type { CloneCall } from '../../calls/clone-call.ts';
import type { Project } from '../../modes.ts';

function stepsFrom(root: string, file: string): string[] | null {
  const relative = path.relative(root, file);
  const steps = relative.split(path.sep);
  // To another drive there is no relative path.
  return steps[0] === '..' || path.isAbsolute(relative) ? null : steps;
}

/** The same by real paths, for one that gets into the root through a symlink, or in another spelling. */
function stepsByWayOf(root: string, file: string): string[] | null {
  let folder = path.parse(file).root;
  // Windows would sign in to another machine to look at its share.
  if (folder.startsWith('\\\\')) return null;
  const names = file.slice(folder.length).split(path.sep);
  for (const [at, name] of names.entries()) {
    folder = path.join(folder, name);
    if (!fs.existsSync(folder)) break;
    const steps = stepsFrom(root, fs.realpathSync.native(folder));
    if (steps) return steps.concat(names.slice(at + 1));
  }
  return null;
}

/** A path from a project's root, with forward slashes, or null if it lies outside. */
export function pathWithin(root: string, typed: string): string | null {
  const file = path.resolve(root, typed);
  const steps = stepsFrom(root, file) ?? stepsByWayOf(root, file);
  const inside = steps && (steps.filter(Boolean).join('/') || '.');
  // macOS takes a name's accents in either form, and git there gives them composed.
  return inside && process.platform === 'darwin' ? inside.normalize() : inside;
}

/** A path as tasks store it: from the project's root, with forward slashes. */
export function projectPath(typed: string, { root, workspace }: Project): string {
  if (!root) return typed;
  const inside = pathWithin(root, typed);
  // A board that spans projects has room for a task that reaches into another.
  if (inside ?? workspace) return inside ?? typed;
  throw new Refusal(
    'E_USAGE',
    `${quote(typed)} is outside the project.`,
    'Give --file (MCP: files, filePath) a path inside it, such as src/app.ts.',
  );
}

const PATH_LISTS = ['files', 'addFiles', 'removeFiles'] as const;

type PathLists = Partial<Record<(typeof PATH_LISTS)[number], string[]>>;

/** An edit's lists of paths as tasks store them. A team server can't work that out, as it has no checkout. */
export function withProjectPaths(edit: PathLists, clone: CloneCall): PathLists {
  const lists: PathLists = {};
  for (const name of PATH_LISTS)
    if (Array.isArray(edit[name]))
      lists[name] = edit[name].map((file) => projectPath(file, clone.projectOf({})));
  return lists;
}
