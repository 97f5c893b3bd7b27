import fs from 'node:fs';
import path from 'node:path';
import { quote, Refusal, remedyOf, type Term } from '@vibe/core/internal';
import type { CloneCall } from '../../calls/clone-call.ts';
import type { Project } from '../../modes.ts';

const PATH_INPUT: Term = {
  cli: '--file',
  mcp: 'files or filePath',
  rest: 'files or filePath',
  board: 'the file',
};

function segmentsFrom(root: string, file: string): string[] | null {
  const relative = path.relative(root, file);
  const segments = relative.split(path.sep);
  // To another drive there is no relative path.
  return segments[0] === '..' || path.isAbsolute(relative) ? null : segments;
}

/** The segments of `file` below `root` by real paths, for a path that enters the root through a symlink or in another spelling. */
function segmentsByRealPath(root: string, file: string): string[] | null {
  let folder = path.parse(file).root;
  // Windows would sign in to another machine to look at its share.
  if (folder.startsWith('\\\\')) return null;
  const names = file.slice(folder.length).split(path.sep);
  for (const [index, name] of names.entries()) {
    folder = path.join(folder, name);
    if (!fs.existsSync(folder)) break;
    const segments = segmentsFrom(root, fs.realpathSync.native(folder));
    if (segments) return segments.concat(names.slice(index + 1));
  }
  return null;
}

/** A path from a project's root, with forward slashes, or null if it lies outside. */
export function pathWithin(root: string, givenPath: string): string | null {
  const file = path.resolve(root, givenPath);
  const segments = segmentsFrom(root, file) ?? segmentsByRealPath(root, file);
  const inside = segments && (segments.filter(Boolean).join('/') || '.');
  // macOS takes a name's accents in either form, and git there gives them composed.
  return inside && process.platform === 'darwin' ? inside.normalize() : inside;
}

/** A path as tasks store it: from the project's root, with forward slashes. */
export function projectPath(givenPath: string, { root, workspace }: Project): string {
  if (!root) return givenPath;
  const inside = pathWithin(root, givenPath);
  // A board that spans projects has room for a task that reaches into another.
  if (inside ?? workspace) return inside ?? givenPath;
  throw new Refusal(
    'E_USAGE',
    `${quote(givenPath)} is outside the project.`,
    remedyOf`Give ${PATH_INPUT} a path inside it, such as src/app.ts.`,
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
