import {
  actionTerm,
  isUnfinished,
  quote,
  Refusal,
  remedyOf,
  shortId,
  type Task,
} from '@vibe/core/internal';
import type { Machine } from './machine.ts';
import { Previews } from './review/previews.ts';
import { RunController } from './run/controller.ts';
import { abortTerm } from './run/terms.ts';

/** One project, with this process's runs and previews in it. */
export interface Project {
  machine: Machine;
  controller: RunController;
  previews: Previews;
}

/** Whether a project stands for a board that spans projects, and so has no folder to run commands in. */
const lacksWorkspace = ({ machine }: Project): boolean => 'at' in machine && !machine.workspace;

/** The projects that a board's tasks belong to. A project's own board has just the one. */
export class Projects {
  readonly #home: Machine;
  readonly #closing: AbortSignal;
  readonly #known = new Map<string | undefined, Project>();

  constructor(home: Machine, closing: AbortSignal) {
    this.#home = home;
    this.#closing = closing;
  }

  /** The projects that this process has used so far. */
  get known(): Project[] {
    return [...this.#known.values()];
  }

  /** The project that a folder lies in, or else the board's own. */
  at(folder: string | null | undefined): Project {
    const machine = (folder && this.#home.at?.(folder)) || this.#home;
    const project = this.#known.get(machine.workspace) ?? {
      machine,
      controller: new RunController(machine, this.#closing),
      previews: new Previews(machine, this.#closing),
    };
    this.#known.set(machine.workspace, project);
    return project;
  }

  /** Every project that an active task belongs to. */
  async all(): Promise<Project[]> {
    const home = this.#home;
    const { workspaces } = home.at ? await home.board.as().getProject({}) : { workspaces: [] };
    return [...new Set([null, ...workspaces].map((folder) => this.at(folder)))];
  }

  /** The project in which a task's commands run. Refuses if it has none on this machine. */
  forTask({ id, workspace, run }: Pick<Task, 'id' | 'workspace' | 'run'>): Project {
    const project = this.at(workspace);
    // Broken settings are refused here, where a caller can still pass over the task.
    project.machine.config();
    if (!lacksWorkspace(project)) return project;
    const first = isUnfinished(run)
      ? remedyOf`Put the folder back. Or end the run with ${abortTerm(id, '--global')}, which keeps its branch, and set`
      : 'Set';
    const edit = actionTerm(`vibe tasks --global --edit ${id} --workspace <path>`, 'update_task');
    throw new Refusal(
      'E_NO_WORKSPACE',
      workspace
        ? `The workspace of ${shortId(id)}, ${quote(workspace)}, is not a project's folder on this machine.`
        : `${shortId(id)} has no workspace to run commands in.`,
      remedyOf`${first} the task's workspace with ${edit}.`,
    );
  }

  /** The project for work that has no task yet: that of `folder` or, with none, the current repo. */
  forNewWork(folder: string | undefined): Project {
    const project = this.at(folder ?? process.cwd());
    if (!lacksWorkspace(project) && (folder || project.machine.repo || !project.machine.at))
      return project;
    throw new Refusal(
      'E_NO_WORKSPACE',
      `${folder ?? process.cwd()} is not a project to run commands in.`,
      [
        {
          cli: "Run it from inside the project's repo.",
          mcp: "Give workspace the absolute path of the project's repo.",
        },
      ],
    );
  }
}
