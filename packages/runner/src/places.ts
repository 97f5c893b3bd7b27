import { isUnfinished, quote, Refusal, shortId, type Task } from '@vibe/core/internal';
import type { Machine } from './machine.ts';
import { Previews } from './review/previews.ts';
import { Conductor } from './run/conductor.ts';

/** One project, with what this process has going in it. */
export interface Place {
  machine: Machine;
  conductor: Conductor;
  previews: Previews;
}

/** Whether it belongs to a board that spans projects, and is at none of them. */
const isNowhere = ({ machine }: Place): boolean => 'at' in machine && !machine.workspace;

/** The projects that a board's tasks belong to. A project's own board has just the one. */
export class Places {
  readonly #home: Machine;
  readonly #closing: AbortSignal;
  readonly #known = new Map<string | undefined, Place>();

  constructor(home: Machine, closing: AbortSignal) {
    this.#home = home;
    this.#closing = closing;
  }

  /** Those that have been used. */
  get known(): Place[] {
    return [...this.#known.values()];
  }

  /** The project that a folder lies in, or else the board's own place. */
  at(folder: string | null | undefined): Place {
    const machine = (folder && this.#home.at?.(folder)) || this.#home;
    const place = this.#known.get(machine.workspace) ?? {
      machine,
      conductor: new Conductor(machine, this.#closing),
      previews: new Previews(machine, this.#closing),
    };
    this.#known.set(machine.workspace, place);
    return place;
  }

  /** Every project that an active task belongs to. */
  async all(): Promise<Place[]> {
    const home = this.#home;
    const { workspaces } = home.at ? await home.board.as().getProject({}) : { workspaces: [] };
    return [...new Set([null, ...workspaces].map((folder) => this.at(folder)))];
  }

  /** Where commands run for a task. */
  working({ id, workspace, run }: Pick<Task, 'id' | 'workspace' | 'run'>): Place {
    const place = this.at(workspace);
    // Broken settings are refused here, where a caller can still pass over the task.
    place.machine.config();
    if (!isNowhere(place)) return place;
    const first = isUnfinished(run)
      ? `Put the folder back. Or end the run with vibe abort ${id} --global, which keeps its branch, and give`
      : 'Give';
    throw new Refusal(
      'E_NO_WORKSPACE',
      workspace
        ? `The workspace of ${shortId(id)}, ${quote(workspace)}, is no project's folder on this machine.`
        : `${shortId(id)} has no workspace to run commands in.`,
      `${first} it one with vibe tasks --global --edit ${id} --workspace <path> (MCP: workspace).`,
    );
  }

  /** Where commands run for work that has no task yet: in a folder or, with none, the current repo. */
  starting(folder: string | undefined): Place {
    const place = this.at(folder ?? process.cwd());
    if (!isNowhere(place) && (folder || place.machine.repo || !place.machine.at)) return place;
    throw new Refusal(
      'E_NO_WORKSPACE',
      `${folder ?? process.cwd()} is not a project to run commands in.`,
      "Run it from inside the project's repo (MCP: give workspace its absolute path).",
    );
  }
}
