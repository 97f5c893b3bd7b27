import { FolderGit2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProject } from '../api/project.ts';

/** A workspace in a word or two: as much of its path's end as tells it from the others. */
export function workspaceName(workspace: string, all: readonly string[]): string {
  const ending = (path: string, parts: number): string =>
    path.split(/[\\/]/).slice(-parts).join('/');
  const isUnique = (parts: number): boolean =>
    all.every((other) => other === workspace || ending(other, parts) !== ending(workspace, parts));
  const parts = [1, 2, 3].find(isUnique);
  return (parts && ending(workspace, parts)) || workspace;
}

/** The repo that a task belongs to. */
export function WorkspaceChip({ workspace }: { workspace: string }): ReactNode {
  return (
    <span title={workspace} className="chip max-w-40 border-transparent bg-hover">
      <FolderGit2 />{' '}
      <span className="truncate">{workspaceName(workspace, useProject().workspaces)}</span>
    </span>
  );
}
