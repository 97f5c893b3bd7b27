import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '@vibe/core/internal';
import type { AgentRequest } from './contract.ts';
import { Json } from './stream.ts';

/** The user's own inline config, with the role added as a named agent. */
export function configFor({ canEdit, canRunCommands, env, readable = [] }: AgentRequest): string {
  const stated = env.OPENCODE_CONFIG_CONTENT ?? process.env.OPENCODE_CONFIG_CONTENT;
  const own = Json.parse(stated?.trim() || '{}');
  if (!own) {
    throw new Refusal(
      'AGENT_FAILED',
      'OPENCODE_CONFIG_CONTENT is not a JSON object, so the role cannot be added to it.',
      'Make it plain JSON, with no comments, or unset it.',
    );
  }
  // The last rule that matches wins. None is left on "ask", which would end the turn at once.
  const permission = {
    '*': 'deny',
    read: { '*': 'allow', '*.env': 'deny', '*.env.*': 'deny', '*.env.example': 'allow' },
    glob: 'allow',
    grep: 'allow',
    todowrite: 'allow',
    edit: canEdit ? { '*': 'allow', '../*': 'deny' } : 'deny',
    bash: canRunCommands ? 'allow' : 'deny',
    external_directory: {
      '*': 'deny',
      ...Object.fromEntries(readable.map((dir) => [path.join(dir, '*'), 'allow'])),
    },
  };
  const agent = { ...own.at('agent').fields(), vibe: { mode: 'primary', permission } };
  // Snapshots serve its undo, which nobody is there to use.
  return JSON.stringify({ snapshot: false, ...own.fields(), agent });
}

/** Whether a project has plugins, which opencode imports even when told to ignore its config. Vibe's own is silent in a run. */
export function hasPlugins(cwd: string): boolean {
  const names = ['opencode.json', 'opencode.jsonc'];
  const configs = ['.', '.opencode'].flatMap((dir) =>
    names.map((name) => path.join(cwd, dir, name)),
  );
  const stated = (file: string): string =>
    fs.readFileSync(file, 'utf8').replace(/"[^"]*\/vibe-brief\.js",?/, '');
  return (
    ['plugin', 'plugins'].some((dir) => fs.existsSync(path.join(cwd, '.opencode', dir))) ||
    configs
      .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      .some((file) => /"plugins?"\s*:\s*\[\s*[^\s\]]/.test(stated(file)))
  );
}
