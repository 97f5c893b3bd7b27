import type { WorkflowProblem } from '../../refusal.ts';
import { findWord } from '../../task/vocabulary.ts';
import type { Duty } from './workflow.ts';
import { plainText, YamlReader } from './yaml-reader.ts';

/** A role's Markdown file. */
export interface RoleFile {
  description: string;
  prompt: string;
  duty?: Duty;
  model?: string;
  /**
   * Whether the role's `tools` let it edit when it runs alone. In a workflow, the workflow
   * decides.
   */
  canEdit: boolean;
  canRunCommands: boolean;
  problems: WorkflowProblem[];
}

/** What a role can be for. */
export const DUTIES = ['planner', 'developer', 'tester', 'reviewer'] as const;

/**
 * Parses a role file: Markdown, after optional front matter. Other tools' keys are ignored. A role
 * that overrides `replaced` keeps its duty and tools, unless it states its own.
 */
export function parseRoleFile(content: string, replaced?: RoleFile): RoleFile {
  const text = plainText(content);
  const [head = ''] = /^\s*---[ \t]*\n(?:.*?\n)??(?=---[ \t]*(\n|$))/s.exec(text) ?? [];
  // Other tools take an unquoted colon in a description, which YAML does not.
  const quoted = head.replace(
    /^(description: +)([^"'|>\s].*: .*)$/m,
    (_, key: string, value: string) => key + JSON.stringify(value),
  );
  const reader = new YamlReader(quoted);
  const model = reader.root?.text('model');
  const tools = reader.root?.words('tools') ?? [];
  const inherited = reader.root?.has('tools') ? undefined : replaced;
  const prompt = text.slice(head ? head.length + '---'.length : 0).trim();
  if (!prompt)
    reader.report([], 'The role has no text.', 'Say what it does, below its front matter.');
  return {
    description: reader.root?.text('description') ?? '',
    prompt,
    duty:
      reader.root?.value('duty', `one of: ${DUTIES.join(', ')}`, (word) =>
        findWord(DUTIES, word),
      ) ?? replaced?.duty,
    model: model === 'inherit' ? undefined : model,
    canEdit: inherited?.canEdit ?? tools.some((tool) => /^(multi)?(edit|write)/i.test(tool)),
    canRunCommands: inherited?.canRunCommands ?? tools.some((tool) => /^(bash|shell)/i.test(tool)),
    problems: reader.problems,
  };
}
