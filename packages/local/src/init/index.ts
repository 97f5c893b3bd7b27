import path from 'node:path';
import { FORMAT, Refusal } from '@vibe/core/internal';
import { GIT_ATTRIBUTES } from '@vibe/store-fs/internal';
import type { LocalBoard } from '../open.ts';
import { proposeChecks, type Proposal } from '../proposals.ts';
import { settingsText } from '../settings.ts';
import { checkNoLink } from '../text-file.ts';
import howTo from './agents-how-to.md';
import { chooseEditors, isOnPath } from './choose-editors.ts';
import { type Scope, type Setup, userScope, withMcpServer } from './editors.ts';
import { withValue } from './json.ts';
import {
  plan,
  type PlannedWrite,
  type Rewrite,
  type FileRewrite,
  withBlock,
  write,
} from './rewrite.ts';
import { skillFiles } from './skills.ts';
import { isEdited } from './stamp.ts';

export { EDITOR_CHOICES } from './choose-editors.ts';

/** What `vibe init` is asked for. */
export interface InitOptions {
  /**
   * Whether to adopt the checks and setup command found in the project. On by default; with
   * `true`, finding none is refused.
   */
  checks?: boolean;
  /** Editors' names, `all` or `none`. The default is the editors that are detected. */
  editors?: string[];
}

/** What `vibe init` did. Paths are from the project's root, or for the personal board, from `~`. */
export interface InitResult {
  ok: true;
  board: string;
  created: string[];
  updated: string[];
  unchanged: string[];
  /** Of the unchanged files, Vibe's own that it no longer updates, as a person has edited them. */
  edited: string[];
  /** The editors that are set up. */
  editors: string[];
  /** What is left for the person to do. */
  steps: string[];
  /** The checks that are in the settings now, and the command that prepares a worktree for them. */
  checks: Record<string, string>;
  setup: string | null;
  /** The checks that the project seems to have, if they were declined. */
  proposed?: Proposal;
}

const START = '<!-- vibe:start -->';
const END = '<!-- vibe:end -->';

// Once it is there it belongs to the project, which may have edited it.
const withHowTo: Rewrite = (old) =>
  old?.includes(START) ? old : withBlock(old ?? '', `${START}\n${howTo}${END}\n`);

const withAttributes: Rewrite = (old) => {
  const text = old ?? '';
  const existingLines = text.split(/\r?\n/).map((line) => line.trim());
  const missing = GIT_ATTRIBUTES.filter((line) => !existingLines.includes(line)).map(
    (line) => `${line}\n`,
  );
  return text + (missing.length > 0 && /[^\n]$/.test(text) ? '\n' : '') + missing.join('');
};

function boardFiles(board: LocalBoard, adopted: Proposal | null): FileRewrite[] {
  const { name, setup } = board.config();
  const config: Rewrite = () => {
    let text =
      settingsText(board.location) ?? `${JSON.stringify({ format: FORMAT, name }, null, 2)}\n`;
    if (adopted) text = withValue(text, ['checks'], adopted.checks);
    return adopted?.setup && !setup ? withValue(text, ['setup'], adopted.setup) : text;
  };
  const files: FileRewrite[] = [
    [path.join(board.location.dir, 'config.json'), config],
    [path.join(board.location.dir, '.gitattributes'), withAttributes],
  ];
  for (const [file] of files) checkNoLink(file);
  return files;
}

function agentFiles(scope: Scope, setups: Setup[]): FileRewrite[] {
  const forAnyAgent: FileRewrite[] = [
    [path.join(scope.root, '.mcp.json'), withMcpServer(scope)],
    [path.join(scope.root, 'AGENTS.md'), withHowTo],
  ];
  const skillFolders = setups.map(({ skills }) => skills);
  return [
    ...(scope.personal ? [] : forAnyAgent),
    ...setups.flatMap(({ files }) => files),
    ...skillFiles(skillFolders, scope.personal),
  ];
}

function stepsLeft(setups: Setup[], planned: PlannedWrite[]): string[] {
  const changed = planned.filter(({ old, text }) => old !== text).map(({ file }) => file);
  const steps = setups.flatMap(({ files, step }) =>
    step && files.some(([file]) => changed.includes(file)) ? step : [],
  );
  // The hooks fail silently if vibe is not on the PATH, so nothing else would report it.
  const unreachable = setups.length > 0 && !isOnPath('vibe');
  return unreachable
    ? ['Put vibe on your PATH: the editors start it by that name.', ...steps]
    : steps;
}

function displayPath(file: string, { root, personal }: Scope): string {
  const relative = path.relative(root, file).replaceAll(path.sep, '/');
  if (!personal) return relative;
  return file.startsWith(root + path.sep) ? `~/${relative}` : file;
}

/** Makes the board and tells agents about it, keeping whatever is there. Safe to repeat. */
export async function initBoard(board: LocalBoard, options: InitOptions = {}): Promise<InitResult> {
  const { dir, root, checkoutRoot, personal } = board.location;
  const { checks } = board.config();
  if (personal && options.checks) {
    const remedy = "Run vibe init in each repo. A repo's checks also apply to its personal tasks.";
    throw new Refusal('E_USAGE', 'Checks belong to a repo, not to the personal board.', remedy);
  }
  const proposed = personal || checks ? null : proposeChecks(checkoutRoot);
  if (options.checks && !proposed && !checks) {
    const remedy = 'Add a check yourself, such as with vibe check --set test="npm test".';
    throw new Refusal('E_NOT_FOUND', 'No test or lint script was found in the project.', remedy);
  }
  const adopts = options.checks !== false;
  const scope = personal ? userScope() : { root: checkoutRoot, personal };
  const editors = chooseEditors(options.editors, scope);
  const setups = editors.map(([, editor]) => editor.setup(scope));
  // Everything is worked out before anything is written, so that a refusal changes nothing.
  const boardWrites = plan(boardFiles(board, adopts ? proposed : null));
  const planned = [...boardWrites, ...plan(agentFiles(scope, setups))];

  await board.store.prepareToShare();
  const result: Omit<InitResult, 'checks' | 'setup'> = {
    ok: true,
    board: dir,
    created: [],
    updated: [],
    unchanged: [],
    edited: [],
    editors: editors.map(([name]) => name),
    steps: stepsLeft(setups, planned),
  };
  for (const change of planned) {
    const { file, old, text } = change;
    // An editor may go on to keep keys in a user's file that is made here.
    write(change, personal ? 0o600 : undefined);
    // In a linked worktree, the board is in the main one.
    const name = displayPath(
      file,
      boardWrites.includes(change) && !personal ? { root, personal } : scope,
    );
    result[old === null ? 'created' : text === old ? 'unchanged' : 'updated'].push(name);
    if (isEdited(text)) result.edited.push(name);
  }
  const config = board.config();
  const inForce = { checks: config.checks ?? {}, setup: config.setup ?? null };
  return { ...result, ...inForce, ...(proposed && !adopts && { proposed }) };
}
