import fs from 'node:fs';
import path from 'node:path';
import type { WorkflowListing } from '@vibe/board/internal';
import {
  checkWorkflowSize,
  findWord,
  parseRoleFile,
  parseWorkflow,
  quote,
  Refusal,
  type WorkflowLibrary,
  type Workflow,
} from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import { ROLES, WORKFLOWS } from './built-in.ts';
import { TEMPLATES } from './templates.ts';

const YAML = /\.ya?ml$/i;

/** The files in a folder that have an ending, by their name without it. */
function filesIn(folder: string, ending: RegExp): [name: string, file: string][] {
  const names = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? fs.readdirSync(folder)
    : [];
  return names
    .filter((name) => ending.test(name))
    .map((name) => [name.replace(ending, ''), path.join(folder, name)]);
}

function read(machine: Pick<Machine, 'readText'>, file: string): string | null {
  const found = fs.statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) return null;
  checkWorkflowSize(file, found.size);
  return machine.readText(file);
}

/** The Markdown files of one kind: those built in, and the project's, which replace any of their name. */
function markdownLibrary(
  machine: Pick<Machine, 'readText' | 'workflowFolders'>,
  folder: string,
  builtIn: Map<string, string>,
): WorkflowLibrary['templates'] {
  const own = new Map(
    machine.workflowFolders
      .flatMap((dir) => filesIn(path.join(dir, folder), /\.md$/i))
      .map(([name, file]) => [`project/${name}`, file]),
  );
  return {
    names: [...builtIn.keys(), ...own.keys()],
    read(name) {
      const uses = name.replace(/^builtin\//, 'project/');
      const file = own.get(uses);
      return file
        ? { uses, text: read(machine, file) ?? '' }
        : { uses: name, text: builtIn.get(name) ?? '' };
    },
  };
}

function roleOf({
  uses,
  text,
}: {
  uses: string;
  text: string;
}): ReturnType<WorkflowLibrary['roles']['read']> {
  const replaced = uses.startsWith('project/') && ROLES.get(uses.replace('project/', 'builtin/'));
  return { uses, ...parseRoleFile(text, replaced ? parseRoleFile(replaced) : undefined) };
}

/** The roles, templates and workflows that a workflow can name on this machine. */
export function loadLibrary(
  machine: Pick<Machine, 'readText' | 'workflowFolders'>,
): WorkflowLibrary {
  const roles = markdownLibrary(machine, 'roles', ROLES);
  const files = filesByName(machine);
  return {
    roles: { names: roles.names, read: (name) => roleOf(roles.read(name)) },
    templates: markdownLibrary(machine, 'templates', TEMPLATES),
    workflows: {
      names: [...files.keys()],
      read(name) {
        const file = files.get(name);
        return (file ? read(machine, file) : WORKFLOWS.get(name)) ?? '';
      },
    },
  };
}

/** Each workflow's file by name, or null for a built-in one. A project's own override the built-in ones. */
function filesByName({
  workflowFolders,
}: Pick<Machine, 'workflowFolders'>): Map<string, string | null> {
  return new Map<string, string | null>([
    ...[...WORKFLOWS.keys()].map((name) => [name, null] as const),
    ...workflowFolders.flatMap((dir) => [
      ...filesIn(path.join(dir, '../.agentflow/templates'), YAML),
      ...filesIn(path.join(dir, 'workflows'), YAML),
    ]),
  ]);
}

/** Reads the workflow that a name or a path gives, whatever its problems. */
export function readWorkflow(machine: Machine, typed: string): WorkflowListing & { text: string } {
  const files = filesByName(machine);
  const name = files.has(typed) ? typed : findWord([...files.keys()], typed.replace(YAML, ''));
  const asPath = path.resolve(machine.root, typed);
  const file = YAML.test(typed) && fs.existsSync(asPath) ? asPath : name && files.get(name);
  const text = file ? read(machine, file) : name && WORKFLOWS.get(name);
  if (typeof text !== 'string') {
    const remedy = `Give the path of a .yaml file, or one of: ${[...files.keys()].join(', ')}.`;
    throw new Refusal('E_NOT_FOUND', `There is no workflow ${quote(typed)}.`, remedy);
  }
  const inside = file && path.relative(machine.root, file);
  const source = !file ? 'built in' : inside && !inside.startsWith('..') ? inside : file;
  const { workflow, problems } = parseWorkflow(text, loadLibrary(machine));
  const located = problems.map((problem) => ({ ...problem, file: source }));
  return { name: name ?? workflow?.name ?? typed, source, workflow, problems: located, text };
}

/** Reads a workflow, or refuses with all of its problems. */
export function validWorkflow(
  machine: Machine,
  typed: string,
): ReturnType<typeof readWorkflow> & { workflow: Workflow } {
  const { workflow, ...found } = readWorkflow(machine, typed);
  if (workflow) return { ...found, workflow };
  const { problems, source } = found;
  const errors = problems.filter(({ severity }) => severity === 'error');
  throw new Refusal(
    'WORKFLOW_INVALID',
    `${source} has ${errors.length === 1 ? 'an error,' : `${errors.length} errors, the first`} on line ${errors[0]?.line}: ${errors[0]?.message}`,
    'Fix each problem, and check the file with vibe workflow validate.',
    { problems },
  );
}

/** Every workflow that has a name. One that can't be read is listed with the reason. */
export function listWorkflows(machine: Machine): WorkflowListing[] {
  return [...filesByName(machine)].map(([name, file]) => {
    try {
      const { text: _text, ...listing } = readWorkflow(machine, name);
      return listing;
    } catch (error) {
      const { message, suggestion: remedy } = Refusal.from(error);
      return {
        name,
        source: file ?? '',
        workflow: null,
        problems: [{ severity: 'error', line: 1, path: '', message, remedy }],
      };
    }
  });
}
