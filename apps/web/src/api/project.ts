import { useQuery } from '@tanstack/react-query';
import type { OutputOf } from '@vibe/api';
import { createContext, use } from 'react';
import { trpc } from './client.ts';

/** The board's name, settings, counts and people. */
export type Project = OutputOf<'getProject'>;

/** Holds the project for everything that shows once it has loaded. */
export const ProjectContext = createContext<Project | null>(null);

/** The loaded project. */
export function useProject(): Project {
  const project = use(ProjectContext);
  if (!project) throw new Error('useProject needs a ProjectContext above it.');
  return project;
}

/** The settings in force for a task. Its base branch, and its workspace, have a say in them. */
export function useSettingsFor(id: string): Project['settings'] {
  const { settings } = useProject();
  const { data } = useQuery(trpc.project.get.queryOptions({ id }));
  return data?.settings ?? settings;
}
