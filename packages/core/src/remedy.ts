// A remedy is written once, and names each input or action as the caller's own surface has it.

/** A way to reach a board. `board` is the web page. */
export type Surface = 'cli' | 'mcp' | 'rest' | 'board';

/** What each surface calls the things that a remedy may tell someone to do, apart from the CLI. */
const ACTIONS = {
  add_comment: { rest: 'POST /api/tasks/<id>/comments', board: 'a comment' },
  attach_file: { rest: 'POST /api/tasks/<id>/files', board: 'an attachment' },
  claim_next_task: { rest: 'POST /api/tasks/next', board: 'the Todo column' },
  create_task: { rest: 'POST /api/tasks', board: '"New task"' },
  list_tasks: { rest: 'GET /api/tasks', board: 'the search' },
  request_decision: { rest: 'POST /api/tasks/<id>/decision', board: 'a question on the task' },
  run_checks: { rest: 'POST /api/tasks/<id>/checks', board: '"Run checks"' },
  start_run: { rest: 'POST /api/agent/run', board: '"Run"' },
  update_task: { rest: 'PATCH /api/tasks/<id>', board: "the task's panel" },
  verify_task: { rest: 'POST /api/tasks/<id>/verify', board: '"Check again"' },
} satisfies Record<string, { rest: string; board: string }>;

/** An input of an operation, or words that differ between surfaces. A surface that is left out gets `cli`. */
export type Term =
  | { cli: string; input: string; value?: string }
  | ({ cli: string } & Partial<Record<Surface, string>>);

/** A remedy, as its plain text and its terms in order. */
export type Remedy = readonly (string | Term)[];

/** Names an input by its flag and by its name in the operation. `value` is one that the flag's text includes. */
export function inputTerm(flag: string, input: string, value?: string): Term {
  return { cli: flag, input, ...(value !== undefined && { value }) };
}

/** Names an action by its command line and by its MCP tool. */
export function actionTerm(command: string, tool: keyof typeof ACTIONS): Term {
  return { cli: command, mcp: tool, ...ACTIONS[tool] };
}

/** Names the way to answer a task's question. MCP has no tool for that. */
export function answerTerm(command: string): Term {
  return {
    cli: command,
    mcp: 'the web board',
    rest: 'POST /api/tasks/<id>/answer',
    board: "the task's panel",
  };
}

/** Builds a remedy from a template whose values may be text, terms or other remedies. */
export function remedyOf(
  texts: TemplateStringsArray,
  ...values: (string | number | Term | Remedy)[]
): Remedy {
  return texts.flatMap((text, index) => {
    const value = values[index] ?? [];
    return [text, typeof value === 'number' ? String(value) : value].flat();
  });
}

/** The name of an input as a person would read it on a form: `waiveChecks` and `time_zone` become words. */
const labelOf = (input: string): string =>
  `"${input
    .replace(/[A-Z]|_/g, (mark) => ` ${mark}`)
    .replaceAll('_', '')
    .toLowerCase()}"`;

function wordsOf(term: Term, surface: Surface, inputNames: Record<string, string>): string {
  if (surface === 'cli') return term.cli;
  if (!('input' in term)) return term[surface] ?? term.cli;
  const name = surface === 'board' ? labelOf(term.input) : (inputNames[term.input] ?? term.input);
  return term.value === undefined ? name : `${name} "${term.value}"`;
}

/** A remedy in the words of one surface. `inputNames` has the inputs that the caller knows by another name. */
export function remedyText(
  remedy: string | Remedy,
  surface: Surface,
  inputNames: Record<string, string> = {},
): string {
  if (typeof remedy === 'string') return remedy;
  return remedy
    .map((part) => (typeof part === 'string' ? part : wordsOf(part, surface, inputNames)))
    .join('');
}
